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
const TINT_COUNT = 6;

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
 * A line that screen readers speak whenever it changes.
 * @param {HTMLElement} parent
 */
function addStatus(parent) {
    const status = add(parent, 'p', 'status');
    status.setAttribute('role', 'status');
    return status;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * A cell's name as the lessons give it, counted from 1.
 * @param {Cell} cell
 */
function cellName(cell) {
    return `row ${cell.row + 1}, column ${cell.column + 1}`;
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

/** A square floor of buttons. It is one stop for Tab, and the arrow keys move within it. */
class Floor {
    /**
     * @param {HTMLElement} parent
     * @param {(index: number) => void} press Gets a cell's place in reading order.
     */
    constructor(parent, press) {
        this.element = add(parent, 'div', 'board');
        this.press = press;
        this.side = 0;
        /** @type {HTMLButtonElement[]} */
        this.squares = [];
    }

    /** @param {number} side */
    resize(side) {
        this.side = side;
        this.element.replaceChildren();
        this.element.style.setProperty('--columns', String(side));
        this.squares = Array.from({length: side * side}, (_, index) => {
            const square = addButton(this.element, 'square', '', () => this.press(index));
            square.tabIndex = index === 0 ? 0 : -1;
            square.addEventListener('focus', () => this.squares.forEach(other => {
                other.tabIndex = other === square ? 0 : -1;
            }));
            square.addEventListener('keydown', event => this.moveFocus(event, index));
            return square;
        });
    }

    /**
     * @param {number} index
     * @returns {Cell}
     */
    cell(index) {
        return {row: Math.floor(index / this.side), column: index % this.side};
    }

    /**
     * The cell next to one, or -1 beyond the edge.
     * @param {number} index
     * @param {{down: number, right: number}} direction
     */
    neighbor(index, direction) {
        const row = this.cell(index).row + direction.down;
        const column = this.cell(index).column + direction.right;
        const inside = Math.min(row, column) >= 0 && Math.max(row, column) < this.side;
        return inside ? row * this.side + column : -1;
    }

    /**
     * @param {KeyboardEvent} event
     * @param {number} index
     */
    moveFocus(event, index) {
        const direction = DIRECTIONS.find(({key}) => key === event.key);
        if (!direction || event.altKey || event.ctrlKey || event.metaKey)
            return;
        event.preventDefault();
        this.squares[this.neighbor(index, direction)]?.focus();
    }

    /**
     * Draws each tile with its number and outline, so that color is never needed.
     * @param {(number | null)[]} tiles 0 for the pillar, and null for a free cell.
     */
    draw(tiles) {
        this.squares.forEach((square, index) => {
            const tile = tiles[index];
            const what = tile === null ? 'free' : tile === 0 ? 'pillar' : `tile ${tile}`;
            square.className = 'square';
            square.textContent = tile === null ? '' : String(tile);
            square.setAttribute('aria-label', `${cellName(this.cell(index))}: ${what}`);
            if (tile !== null)
                square.classList.add(tile === 0 ? 'solid' : `tint-${tile % TINT_COUNT}`);
            for (const direction of DIRECTIONS)
                if (tiles[this.neighbor(index, direction)] !== tile)
                    square.classList.add(`wall-${direction.side}`);
        });
    }
}
