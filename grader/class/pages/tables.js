// Sorts each table that has data-sort, by any heading without data-fixed. A table that also has
// data-filter gets a search by name, and a menu of the lines in its rows' data-tags. The page is
// whole without this script.

/** @typedef {{column: number, sign: number, name: string, tag: string}} View */

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Without case and accents.
 * @param {string} text
 * @returns {string}
 */
function plain(text) {
    return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** @param {HTMLTableRowElement} row @returns {string[]} */
function tagsOf(row) {
    return [...new Set((row.dataset.tags ?? '').split('\n').filter(Boolean))];
}

/**
 * Blank cells come last in either direction, and ties keep the page's own order.
 * @param {HTMLTableRowElement[]} rows @param {View} view @param {boolean} isNumeric
 * @returns {HTMLTableRowElement[]}
 */
function sorted(rows, view, isNumeric) {
    const keyed = rows.map(row => {
        const text = row.cells[view.column].textContent?.trim() ?? '';
        const number = parseFloat(text);
        return { row, text, number, isBlank: isNumeric ? Number.isNaN(number) : text === '' };
    });
    keyed.sort((a, b) => a.isBlank || b.isBlank ? Number(a.isBlank) - Number(b.isBlank)
        : view.sign * (isNumeric ? a.number - b.number : collator.compare(a.text, b.text)));
    return keyed.map(({ row }) => row);
}

/** @param {HTMLTableElement} table @param {View} view @param {() => void} save */
function addSorting(table, view, save) {
    const rows = [...table.tBodies[0].rows];
    const headings = [...table.rows[0].cells];
    const apply = () => {
        const heading = headings[view.column];
        if (heading === undefined) return;
        for (const other of headings) other.removeAttribute('aria-sort');
        heading.setAttribute('aria-sort', view.sign > 0 ? 'ascending' : 'descending');
        table.tBodies[0].replaceChildren(
            ...sorted(rows, view, heading.classList.contains('number')));
    };
    for (const [column, heading] of headings.entries()) {
        if (heading.hasAttribute('data-fixed')) continue;
        const button = document.createElement('button');
        button.append(...heading.childNodes);
        heading.append(button);
        button.addEventListener('click', () => {
            view.sign = view.column === column ? -view.sign : 1;
            view.column = column;
            apply();
            save();
        });
    }
    apply();
}

/** @param {HTMLTableRowElement[]} rows @returns {HTMLSelectElement} */
function menuOfTags(rows) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const tag of rows.flatMap(tagsOf)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    const menu = document.createElement('select');
    menu.setAttribute('aria-label', 'Show only');
    menu.append(new Option('Everybody', ''), ...[...counts.keys()].sort(collator.compare)
        .map(tag => new Option(`${tag} (${counts.get(tag)})`, tag)));
    return menu;
}

/** @param {HTMLTableElement} table @param {View} view @param {() => void} save */
function addFilter(table, view, save) {
    const rows = [...table.tBodies[0].rows];
    const search = Object.assign(document.createElement('input'),
        { type: 'search', placeholder: 'Name', value: view.name });
    search.setAttribute('aria-label', 'Find a name');
    const menu = menuOfTags(rows);
    menu.selectedIndex = Math.max(0, [...menu.options].findIndex(one => one.value === view.tag));
    const count = document.createElement('output');
    const apply = () => {
        Object.assign(view, { name: search.value, tag: menu.value });
        const words = plain(view.name).split(/\s+/);
        for (const row of rows) {
            const name = plain(row.cells[0].textContent ?? '');
            row.hidden = !words.every(word => name.includes(word)) ||
                (view.tag !== '' && !tagsOf(row).includes(view.tag));
        }
        count.value = `${rows.filter(row => !row.hidden).length} of ${rows.length}`;
    };
    const bar = Object.assign(document.createElement('p'), { className: 'filter' });
    bar.append(search, menu, count);
    bar.addEventListener('input', () => {
        apply();
        save();
    });
    table.parentElement?.before(bar);
    apply();
}

// The views are kept in the history, so that Back from a student returns to the same list.
/** @type {View[]} */
const views = Array.isArray(history.state) ? history.state : [];
const save = () => history.replaceState(views, '');
addEventListener('hashchange', save);
for (const [place, table] of document.querySelectorAll('table').entries()) {
    const view = views[place] ??= { column: -1, sign: 1, name: '', tag: '' };
    if (table.hasAttribute('data-sort')) addSorting(table, view, save);
    if (table.hasAttribute('data-filter')) addFilter(table, view, save);
}
