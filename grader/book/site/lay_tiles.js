// Lay trominoes by hand on the floors of the first exercise, and copy the result into its files.
'use strict';

/**
 * @typedef {object} FloorFile
 * @property {string} description
 * @property {string} name
 * @property {number} side
 * @property {(number | null)[]} tiles 0 for the pillar, and null for a free cell.
 */

/**
 * @param {string} description "name side row column", with the pillar counted from 1.
 * @returns {FloorFile}
 */
function floorFile(description) {
    const words = description.split(' ');
    const [side, row, column] = words.splice(-3).map(Number);
    const tiles = new Array(side * side).fill(null);
    tiles[(row - 1) * side + column - 1] = 0;
    return {description, name: words.join(' '), side, tiles};
}

class TileLayer {
    /** @param {HTMLElement} root */
    constructor(root) {
        this.files = (root.dataset.puzzles ?? '').split(';').map(floorFile);
        this.file = this.files[0];
        /** @type {number[]} The cells chosen for the next tile. */
        this.chosen = [];

        const controls = add(root, 'div', 'controls');
        const names = this.files.map(file => file.name);
        this.menu = addChoice(controls, 'Floor', names, i => this.open(i, []));
        addButton(controls, 'clear', 'Start again', () => this.lift(tile => tile !== 0));
        const panes = add(root, 'div', 'panes');
        this.floor = new Floor(panes, index => this.press(index));
        const {aside, status} = addAside(panes);
        this.status = status;
        this.rows = add(add(aside, 'label', '', 'As text'), 'textarea');
        this.rows.readOnly = true;
        addButton(aside, 'copy', 'Copy', () => this.copy());
        this.saved = new SavedWork(root, work => this.restore(work));
        this.saved.load();
    }

    /** @param {Record<string, unknown>} work */
    restore({open, chosen, floors}) {
        for (const file of this.files) {
            const tiles = Object(floors)[file.description];
            if (Array.isArray(tiles) && tiles.length === file.tiles.length)
                file.tiles = file.tiles.map((tile, i) =>
                    tile === 0 ? 0 : (isIndex(tiles[i], tiles.length) && tiles[i]) || null);
        }
        const index = this.files.findIndex(file => file.description === open);
        const cells = index >= 0 && Array.isArray(chosen) ? chosen.slice(0, 2) : [];
        this.open(Math.max(index, 0), cells.filter(i => this.files[index].tiles[i] === null));
    }

    /**
     * @param {number} index
     * @param {number[]} chosen
     */
    open(index, chosen) {
        this.menu.selectedIndex = index;
        this.file = this.files[index];
        this.chosen = chosen;
        this.rows.rows = this.file.side + 1;
        this.floor.resize(this.file.side);
        this.draw();
    }

    /** @param {(tile: number | null) => boolean} wanted */
    lift(wanted) {
        this.file.tiles = this.file.tiles.map(tile => wanted(tile) ? null : tile);
        this.chosen = [];
        this.draw();
    }

    /** @param {number} index */
    press(index) {
        const pressed = this.file.tiles[index];
        if (pressed === 0)
            return this.draw('That is the pillar. No tile may cover it.');
        if (pressed !== null)
            return this.lift(tile => tile === pressed);
        if (this.chosen.includes(index))
            this.chosen = this.chosen.filter(other => other !== index);
        else if (this.fitTwoByTwo([...this.chosen, index]))
            this.chosen.push(index);
        else
            return this.draw('That makes no L. Its three cells fit in a 2 × 2 square.');
        if (this.chosen.length === 3)
            this.lay();
        this.draw();
    }

    /** @param {number[]} indexes */
    fitTwoByTwo(indexes) {
        const cells = indexes.map(index => this.floor.cell(index));
        return cells.every(a => cells.every(b => a.row - b.row < 2 && a.column - b.column < 2));
    }

    lay() {
        let number = 1;
        while (this.file.tiles.includes(number))
            number++;
        for (const index of this.chosen.splice(0))
            this.file.tiles[index] = number;
    }

    /** The first free cell that no L can cover any more, or -1. */
    strandedCell() {
        const free = this.file.tiles.flatMap((tile, index) => tile === null ? [index] : []);
        return free.find(a => !free.some(b => free.some(c =>
            a !== b && a !== c && b < c && this.fitTwoByTwo([a, b, c])))) ?? -1;
    }

    freeCount() {
        return this.file.tiles.filter(tile => tile === null).length;
    }

    progress() {
        const free = this.freeCount();
        const stranded = this.strandedCell();
        if (this.chosen.length > 0)
            return `Choose ${counted(3 - this.chosen.length, 'more cell')} for this tile.`;
        if (free === 0)
            return `The floor is tiled. Copy it into ${this.file.name}.`;
        if (stranded >= 0)
            return `No L can cover ${cellName(this.floor.cell(stranded))} now. Lift a tile.`;
        return `${counted(free, 'cell')} still to cover.`;
    }

    /** @param {string} [message] */
    draw(message) {
        const {tiles, side} = this.file;
        this.floor.draw(tiles);
        this.floor.squares.forEach((square, index) =>
            square.setAttribute('aria-pressed', String(this.chosen.includes(index))));
        this.floor.squares[this.strandedCell()]?.classList.add('marked');
        this.rows.value =
            tiles.map((tile, i) => (tile ?? '.') + ((i + 1) % side ? ' ' : '\n')).join('');
        this.status.textContent = message ?? this.progress();
        this.saved.save({
            open: this.file.description,
            chosen: this.chosen,
            floors: Object.fromEntries(this.files.map(file => [file.description, file.tiles])),
        });
    }

    async copy() {
        const free = this.freeCount();
        const warning = `the floor is not finished: ${counted(free, 'cell')} still to cover`;
        try {
            await navigator.clipboard.writeText(this.rows.value);
            this.draw(free > 0 ? `Copied, but ${warning}. It will not pass yet.`
                               : `Copied. Paste it over the rows in ${this.file.name}.`);
        } catch {
            this.rows.focus();
            this.rows.select();
            this.draw('The browser would not copy. The rows are selected: copy them yourself.' +
                (free > 0 ? ` But ${warning}.` : ''));
        }
    }
}

mountWidgets('lay-tiles', 'Lay the tiles',
    'Click three cells that form an L to lay a tile, and click a tile to lift it. ' +
    'With the keyboard, the arrows move and Space or Enter clicks.',
    root => new TileLayer(root));
