import { inflateSync } from 'node:zlib';
import type { Box } from '../model/box.ts';
import type { PageImage } from '../model/geometry.ts';
import type { OcrPage } from '../ocr/backend.ts';

export const SAMPLE_TEXT = 'The tenant pays 450 euros on the first day of each month';
/** In points: where that text stands. */
export const SAMPLE_INK: Box = { x0: 36, y0: 33, x1: 207, y1: 73 };

const [WIDTH, HEIGHT, DPI] = [1200, 450, 300];

/** The two lines of `SAMPLE_TEXT`, one bit for each pixel, deflated. */
const BITMAP = [
  'eNrtnMGO3LgRhougYe7BAHPMScwj+L5jMY+yj5DjBFFaHOxhjnmDPMouDR989BtkOchhj6axh2UQQcxUUd3T3TvxYtHqdiP5v4M99NCjz2qpxKJV',
  'RQQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAMAR7n/J6ndnE1K11um3WvXkayVdr8tqI1a2xgtZpeNv',
  'P3vgWaxcTZexUsfH0Z+x8h/y+S51G+g3WqmZev4cVbkmK92sJpquyuofYlVouCYrcymrQPR7lkikwuMfLsOvyLCVWoa0/Gb/zlYqi5vMl++8JKLX',
  'a1rZiTRHH1fJT9S1oUo1+pmod4WHjmgwEqJst2flJ+rJhtuJaiZbw3pWnZ/J1CxWY5WhrVn9sya2WoY2UHE8iVxHNzursYrVnyddJ/KrhTC2Gjkm',
  'FrZStYZlqH6sWazakK08T6K+WSXqJN6FZmXqTGPNK1qVMfi7ia10cVGG3xb18b6IVRvaSMVLiLoRK534LuH5bPWXyaaRNnpFK5dc6PmO0kknE3m4',
  'oUnNqvDVvgxNVHmQ227o6MaHxSqZZhVccKFQWdEq2jDwVcLH0KkNBzVRs4o2DjQ0qxsOCR3d1NyseD5bjeQer/lCtytahUOrNlRlsQomDtTrpNKt',
  'WOWOxloOrTbkyca8qhWZUNrnYYPK/K8m6lVerCRq9fzpyjGVWM3Niuc3q55MzOtGURMPrERDZf7YdlYq6STBXKeOxnhkNYhVuahVkqGOm/YU6mgk',
  '/5zVtLLV20yWrRzRL610szJx5NBtYkcDuW/Fiuc3qw3pVNe2qrUGtqq1sJWp874Vh8higs/yFzr+dbGqtTSr4dFqTOe1ck9WnfyxWDk+GZb+qxUH',
  '3XNa+UMr/2h1a4M8nV2zeveM1apP58WKmpVcV2Po961Gjv2WFD/nerEyO6v8ZKXXfDq3q52Wq11uyYkOrHi5MlgiV4huDqwkPdxakc9ntSqH92Ch',
  'npcKpCdeu/DKwbyVNcORlSlrxytq8eqzVrR5spL1lTwFdpGBVkswnrXiQ+5FUTHoejkvi5U9tuolyg1nttocWm3I3eys8i3Zu+uy4ut/kmXL0Kzc',
  '+awGvnZ5JaNS03iK7UGGZAfKW6uBXLNq810Y2O1tWtuKF0hslbTEq6L2rGwoaibLK83FimcPvPBs832zustrW3m+vXTS2SSx0t/trKILRX/Hd/3U',
  'jtqRp7HtM8j8MIaBbHB3666Q2ertxLmBnh4lHk/d7L4Xq0zU5ZFm9z2ZTKOaFquf5rYnw/Ptw89s9ZhNzHplK8m8VL2rNcgTp7qHTAPv53HmNVaX',
  'TKaWeVFHrk5t/4ozL1t/DAOtnnm1pUvmYwRO/vjUzU9WfiY/u6QztSyVOslp217fWMnU92Gg1bNU1pCMnmrwUzt1xbCVYitXyBWT+IHSNh07UjUt',
  '+6Kes//7MNC6Gf2Wr5bdjfZzt5sar4k6FWTID5TX+7PbYLc1wrsf31xs37v77G7kl2JrZa7TKlyjlb1Kq+v6356tlb9GKzNfpdV0lVblKq0SAQAA',
  'AAAAAAAAAAAAAAAAAAAAAAAAAM7E0yty7t3+m4VHNbTm4P1Z/dxLPe4sVv5zVvZLWY2fs3Jfyqp+zspf0krFJ6tp+x7tn56zol+x0mE9K71ntXtZ',
  'Lj9j1f+alYEVrK7U6hURvZAXxW34YxuK1St6ybXyRC9VkjfqhZeL1TftxfwXpJM0cFGBh6+ln4sNjk58k5prDTJXbvrZ3s8yJFvfxZuNqlkqDsaH',
  'RDWbKFGoZs21E7ZKbQLVpB94TueyLWRq0G9rGCduYnASphb6xAfys3XcJKYsVrOpE1up+inpOukkZdp10q05QSRpKZP1e66l6PzkpeqEh+PUnVoK',
  'autEP7GKn63nKpZpa2XrzFa6/ouLZZsVf8FWY01c82LqpD/w2e3GaeTOKZmH48TFMifh4kw/v5vEavCRh2L1ZrZxI1b5TbJp1q0ELo1iNZusiw/2',
  'YdY/WKkkmsuGRl14OE7cpuAkK0+eKhcjmmizja619NDxTXTk+Go3ySYXvJIaLm4sIBNUNulxdtjoibsfuOiT564pPLSB2xScZNWTo7lVt1npauCa',
  'lQ+OrFhFrvxyixXZ0LprFBNNdOR14Uku+Oi4PwkPbXDxxHKGDbkwLVZx34q6ZmUDWy1dDrixwM5KJ09O52blglOF20aIVTjRatjWJ3K80nGQ9cxi',
  'Rc2KA6VtHSG4dFE6JrQeEz05nTjUcgkhn07ul8BWpxakNKt+sUo7Kzlp+1a3z1rxl0Ws5Mz2PBSreC6rcGDFlZYXs5paGfHWqsi5b1ZJrFrLARsG',
  'HmyaiomtH8lwYMVFcytZlUOrWjlUi5WddlbSn4Uf0sNiVaVY8NgqXcDK1NisVDLPWKn6RaxUzVsry71v9KGVvqzV9rqicdpauWSD03HfajJFX8yq',
  'rfealZm3Vp6OrCKRjV/Giur2aueadHsfDq3CGa2OIsOwb+Xujq02uyAlVv25IsMvouieFRd70za2mr+F/Si62F4qtj9v5YL5QEdWhs/hVVq581j1',
  '0j1gZ9Vzs5tmdbO1MmkgH/QPsq2xXcncOrK87tqzIl7JrGZFe1aeH8rNqm9WvBrsaQx6pqdVX6FJVpzHVsNKVo78vpULfnuu/HaF7FJPH4OaZTOp',
  'rZAnVWz4OtnQ71sNNK1lFefFKotVmrdWLkqLAV3+mvz9xyjtBrixgEQyk+3Dv7P9NO9bcTbBVulkK061Skv12Eoyr2XN8LguqFEyL1ffF7HixgKt',
  '81wy9ROnjPtWXjqIFTOfbMVZ6p6VZKnbNcPEVqp+yrbeF2nKwo0FJL7WqOsD54b7VpylrmPFKbxYKbGSjH63ZqAxckafzayWNhW1tf6wlbsmbKhp',
  'bK04o09U9OlWbbuDdi0EXhx859VeL4Gy7H4If2idBl4d/qylJcHlOg8su0bXhrpOq6usLNZXaXVdTSN24fYarVQNV2l1lbfgfJVWhQAAAAAAAAAA',
  'AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgP9f/gPkX5NN',
].join('');

function render(bits: Uint8Array, wanted: number): PageImage {
  const dpi = Math.min(wanted, DPI);
  const [width, height] = [Math.ceil((WIDTH * dpi) / DPI), Math.ceil((HEIGHT * dpi) / DPI)];
  const data = Uint8Array.from({ length: width * height }, (_, at) => {
    const pixel = Math.floor((Math.floor(at / width) * DPI) / dpi) * WIDTH + Math.floor(((at % width) * DPI) / dpi);
    return (bits[pixel >> 3] ?? 0) & (0x80 >> (pixel & 7)) ? 0 : 255;
  });
  return { data, width, height, dpi };
}

export function samplePage(content: 'text' | 'blank'): OcrPage {
  const bits = content === 'text' ? inflateSync(Buffer.from(BITMAP, 'base64')) : new Uint8Array();
  const [width, height] = [(WIDTH * 72) / DPI, (HEIGHT * 72) / DPI];
  return { pageNum: 1, width, height, scanDpi: DPI, render: async (dpi) => render(bits, dpi) };
}
