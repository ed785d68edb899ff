// The floor that the tromino widgets draw on.
'use strict';

const TINT_COUNT = 6;

/**
 * A cell's name as people give it, counted from 1.
 * @param {Cell} cell
 */
function cellName(cell) {
    return `row ${cell.row + 1}, column ${cell.column + 1}`;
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
        this.lastClicked = -1;
        /** @type {HTMLButtonElement[]} */
        this.squares = [];
    }

    /** @param {number} side */
    resize(side) {
        this.side = side;
        this.element.replaceChildren();
        this.element.style.setProperty('--columns', String(side));
        this.squares = Array.from({length: side * side}, (_, index) => {
            const square =
                addButton(this.element, 'square', '', event => this.click(event, index));
            square.tabIndex = index === 0 ? 0 : -1;
            square.addEventListener('focus', () => this.squares.forEach(other => {
                other.tabIndex = other === square ? 0 : -1;
            }));
            square.addEventListener('keydown', event => this.moveFocus(event, index));
            return square;
        });
    }

    /**
     * A double click counts once: its second half would undo the first, or begin another tile.
     * @param {MouseEvent} event
     * @param {number} index
     */
    click(event, index) {
        if (event.detail < 2 || index !== this.lastClicked)
            this.press(index);
        this.lastClicked = index;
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
