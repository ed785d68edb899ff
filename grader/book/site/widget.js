// What the widgets share. These are classic scripts, since browsers load no modules from disk.
'use strict';

/**
 * @typedef {object} Cell A place on a board, counted from 0.
 * @property {number} row
 * @property {number} column
 */

const SAVED_FORMAT = 1;

/** Up, right, down and left: the order of a square's sides everywhere in the widgets. */
const DIRECTIONS = [
    {letter: 'U', side: 'top', key: 'ArrowUp', label: '↑ Up', down: -1, right: 0},
    {letter: 'R', side: 'right', key: 'ArrowRight', label: '→ Right', down: 0, right: 1},
    {letter: 'D', side: 'bottom', key: 'ArrowDown', label: '↓ Down', down: 1, right: 0},
    {letter: 'L', side: 'left', key: 'ArrowLeft', label: '← Left', down: 0, right: -1},
];

/**
 * Appends a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, className = '', text = '') {
    const element = document.createElement(tag);
    element.className = className;
    element.textContent = text;
    return parent.appendChild(element);
}

/**
 * @param {HTMLElement} parent
 * @param {string} name Its class.
 * @param {string} label
 * @param {(event: MouseEvent) => void} action
 */
function addButton(parent, name, label, action) {
    const button = add(parent, 'button', name, label);
    button.addEventListener('click', action);
    return button;
}

/**
 * @param {HTMLElement} parent
 * @param {string} label
 * @param {string[]} options
 * @param {(index: number) => void} action
 */
function addChoice(parent, label, options, action) {
    const select = add(add(parent, 'label', '', label + ' '), 'select');
    // After Back, a browser would put its own memory of the menu over the widget's.
    select.setAttribute('autocomplete', 'off');
    for (const option of options)
        add(select, 'option', '', option);
    select.addEventListener('change', () => action(select.selectedIndex));
    return select;
}

/**
 * The pane beside a board, or under it on a phone. Screen readers speak its first line, the
 * status, whenever that changes.
 * @param {HTMLElement} parent
 */
function addAside(parent) {
    const aside = add(parent, 'div', 'aside');
    const status = add(aside, 'p', 'status');
    status.setAttribute('role', 'status');
    return {aside, status};
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Keeps a widget's work in the browser, so that it outlasts Back, a reload and a closed tab. */
class SavedWork {
    /**
     * @param {HTMLElement} root
     * @param {(work: Record<string, unknown>) => void} restore Must make do with any object.
     */
    constructor(root, restore) {
        const name = root.dataset.widget;
        const place = [...document.querySelectorAll(`[data-widget="${name}"]`)].indexOf(root);
        // A server may offer one page both with and without its ending.
        this.key = `${name} ${place} ${location.pathname.replace(/\.html$/, '')}`;
        this.restore = restore;
        this.isRestoring = false;
        // Another tab may have done more work, which this one must not write over.
        addEventListener('storage', event => event.key === this.key && this.load());
        addEventListener('pageshow', event => event.persisted && this.load());
    }

    load() {
        let work = null;
        try {
            work = JSON.parse(localStorage.getItem(this.key) ?? 'null');
        } catch {
            // Storage is forbidden or damaged, so the widget starts afresh.
        }
        this.isRestoring = true;
        this.restore(work?.format === SAVED_FORMAT ? work : {});
        this.isRestoring = false;
    }

    /** @param {Record<string, unknown>} work */
    save(work) {
        try {
            if (!this.isRestoring)
                localStorage.setItem(this.key, JSON.stringify({format: SAVED_FORMAT, ...work}));
        } catch {
            // Storage is forbidden or full. The widget works all the same.
        }
    }
}

/**
 * @param {unknown} value
 * @param {number} limit
 * @returns {value is number} Whether it is a whole number, from 0 to just under the limit.
 */
function isIndex(value, limit) {
    return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < limit;
}

/**
 * Builds each widget of a kind on this page.
 * @param {string} name
 * @param {string} title
 * @param {string} help
 * @param {(root: HTMLElement) => void} build
 */
function mountWidgets(name, title, help, build) {
    for (const root of document.querySelectorAll(`[data-widget="${name}"]`)) {
        if (!(root instanceof HTMLElement))
            continue;
        root.replaceChildren();
        root.setAttribute('role', 'group');
        root.setAttribute('aria-label', title);
        add(root, 'p', 'title', title);
        add(root, 'p', 'help', help);
        build(root);
    }
}
