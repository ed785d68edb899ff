// What the widgets share. These are classic scripts, since browsers load no modules from disk.
'use strict';

/**
 * @typedef {object} Cell A place on a board, counted from 0.
 * @property {number} row
 * @property {number} column
 */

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
 * @param {() => void} action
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
