import { html, render } from 'lit';
import { ColumnWidths } from '../dom/column-widths.js';
import { directionOf } from '../dom/direction.js';
import { chunks, wrapper } from '../dom/groups.js';
import { Children, element, setAttribute, type Part } from '../dom/parts.js';
import type { Table } from '../../../markdown/parser/nodes.js';
import { Chunk } from '../../../ui/chunk.js';
import type { PartContext } from './context.js';

/** It loads with the first table, so it is there before a button can be pressed. */
const copies = new Chunk(() => import('../../../export/table.js'));

const SECTION_ROWS = 12;
/** A browser sizes columns by laying out every row. Past this many, they are sized from their text instead. */
const LONG_TABLE_ROWS = 36;

/** No cell can span two sections, so a table with such cells is one. */
function sectionsOf({ children: rows, irregular }: Table) {
  if (irregular) return [wrapper('tbody', '', rows)];
  const bodies = chunks(rows, SECTION_ROWS, 1).map((section) => wrapper('tbody', '', section));
  return [wrapper('thead', '', rows.slice(0, 1)), ...bodies];
}

/** One table that scrolls by itself, with buttons to copy it. */
export function tablePart(context: PartContext): Part<Table> {
  const dom = element('div', 'table');
  const scroller = dom.appendChild(Object.assign(element('div', 'scroller'), { tabIndex: 0, role: 'group' }));
  const grid = scroller.appendChild(element('table'));
  const bar = dom.appendChild(element('div', 'bar chrome'));
  const sections = new Children(grid, context.writing);
  const widths = new ColumnWidths();
  let table: Table;
  let labelledBy: object | undefined;
  let sizes = '';
  /** How many sections have those sizes. */
  let sized = 0;
  void copies.load();

  function label(): void {
    const strings = (labelledBy = context.strings);
    scroller.ariaLabel = strings.table;
    const button = (caption: string, name: string, copyOf: 'copyOfTable' | 'copyOfCells') =>
      html`<tf-copy-button
        caption=${caption}
        label=${name}
        .source=${async () => (await copies.load())?.[copyOf](table)}
      ></tf-copy-button>`;
    render(
      [
        button(strings.markdown, strings.copyAsMarkdown, 'copyOfTable'),
        button(strings.cells, strings.copyAsCells, 'copyOfCells'),
      ],
      bar,
    );
  }

  /** Each section of a long table is laid out by itself, so its first row carries the widths that all share. */
  function sizeColumns(): void {
    const long = !table.irregular && table.children.length > LONG_TABLE_ROWS;
    const { least, shares } = long ? widths.measure(table.children) : { least: 0, shares: [] };
    const next = long ? `${least} ${shares.join()}` : '';
    const count = grid.childElementCount;
    if (next !== sizes) {
      [sizes, sized] = [next, 0];
      grid.classList.toggle('long', long);
      grid.style.minInlineSize = long ? `${least}ch` : '';
    } else if (!long) return;
    for (; sized < count; sized++) {
      const { cells } = (grid.children[sized] as HTMLTableSectionElement).rows[0]!;
      for (const [at, cell] of [...cells].entries()) cell.style.inlineSize = long ? `${shares[at]}%` : '';
    }
    sized = count;
  }

  return {
    dom,
    update(next) {
      const rows = (table = next).children;
      if (labelledBy !== context.strings) label();
      setAttribute(dom, 'dir', directionOf(rows));
      grid.classList.toggle('irregular', !!table.irregular);
      sections.update(sectionsOf(table));
      sizeColumns();
    },
  };
}
