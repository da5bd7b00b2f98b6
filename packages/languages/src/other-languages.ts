import { list } from './lists.ts';

/**
 * The few words that are worth knowing in the languages that have no table here: without them, page numbers stay in the
 * text, captions become headings, and a hanging hyphen joins two words.
 */
export const OTHER_LANGUAGES: Readonly<Record<'pageWords' | 'captionNames' | 'conjunctions', readonly string[]>> = {
  pageWords: list(`pagina, página, pàgina, pag., pág., pag, pág, seite, bladzijde, blz., side, sida, sivu, strona,
    strana, stránka, stran, str., oldal, sayfa, halaman, trang, σελίδα, страница, стр., сторінка, עמוד, صفحه`),
  captionNames: list(`figura, figuur, figur, abbildung, abb., rysunek, rys., obrázek, şekil, gambar, рисунок, рис.,
    tabla, tabela, tabella, tabelle, tabell, tabel, tabulka, tablo, cuadro, quadro, таблица, gráfico, grafico`),
  conjunctions: list('und, oder, bzw., sowie, och, eller, og'),
};
