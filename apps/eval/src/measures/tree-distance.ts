import { editRatio } from './string-distance.ts';

export interface Tree {
  kind: string;
  text: string;
  children: Tree[];
}

export const treeSize = (tree: Tree): number => tree.children.reduce((size, child) => size + treeSize(child), 1);

const renameCost = (a: Tree, b: Tree): number => (a.kind === b.kind ? editRatio(a.text, b.text) : 1);

function postorder(root: Tree): { nodes: Tree[]; leftmost: number[]; keyroots: number[] } {
  const nodes: Tree[] = [];
  const leftmost: number[] = [];
  const visit = (node: Tree): void => {
    const first = nodes.length;
    node.children.forEach(visit);
    nodes.push(node);
    leftmost.push(first);
  };
  visit(root);
  const keyroots = [...new Map(leftmost.map((leaf, i) => [leaf, i])).values()].sort((a, b) => a - b);
  return { nodes, leftmost, keyroots };
}

/** Zhang and Shasha's tree edit distance. To insert or delete a node costs 1. */
export function treeDistance(rootA: Tree, rootB: Tree): number {
  const [a, b] = [postorder(rootA), postorder(rootB)];
  const trees = a.nodes.map(() => new Float64Array(b.nodes.length));
  const forests = Array.from({ length: a.nodes.length + 1 }, () => new Float64Array(b.nodes.length + 1));
  for (const i of a.keyroots) {
    for (const j of b.keyroots) {
      const [startA, startB] = [a.leftmost[i]!, b.leftmost[j]!];
      for (let x = startA; x <= i + 1; x++) forests[x]![startB] = x - startA;
      for (let y = startB; y <= j + 1; y++) forests[startA]![y] = y - startB;
      for (let x = startA; x <= i; x++) {
        const [row, next] = [forests[x]!, forests[x + 1]!];
        for (let y = startB; y <= j; y++) {
          const whole = a.leftmost[x] === startA && b.leftmost[y] === startB;
          const matched = whole
            ? row[y]! + renameCost(a.nodes[x]!, b.nodes[y]!)
            : forests[a.leftmost[x]!]![b.leftmost[y]!]! + trees[x]![y]!;
          next[y + 1] = Math.min(row[y + 1]! + 1, next[y]! + 1, matched);
          if (whole) trees[x]![y] = next[y + 1]!;
        }
      }
    }
  }
  return trees.at(-1)!.at(-1)!;
}
