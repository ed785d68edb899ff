// Steer a turtle in every cell of a maze with one list of commands.
'use strict';

/**
 * @typedef {object} Maze
 * @property {string} name
 * @property {string[]} drawing
 * @property {typeof DIRECTIONS} commands Those given so far.
 */

/** @param {typeof DIRECTIONS} commands */
function lettersOf(commands) {
    return commands.map(({letter}) => letter).join('');
}

class TurtleSteerer {
    /** @param {HTMLElement} root */
    constructor(root) {
        /** @type {Maze[]} */
        this.mazes = (root.dataset.puzzles ?? '').split('\n\n').map(text => {
            const [name, ...drawing] = text.split('\n');
            return {name, drawing, commands: []};
        });
        this.maze = this.mazes[0];

        const controls = add(root, 'div', 'controls');
        this.menu = addChoice(controls, 'Maze', this.mazes.map(m => m.name), i => this.open(i));
        addButton(controls, 'undo', 'Take back', () => this.takeBack(1));
        addButton(controls, 'clear', 'Start again', () => this.takeBack(Infinity));
        const panes = add(root, 'div', 'panes');
        this.board = add(panes, 'div', 'board');
        this.board.tabIndex = 0;
        this.board.setAttribute('role', 'application');
        this.board.setAttribute('aria-label', 'The maze. The arrow keys steer.');
        const {aside, status} = addAside(panes);
        this.status = status;
        const pad = add(aside, 'div', 'pad');
        for (const direction of DIRECTIONS)
            addButton(pad, direction.side, direction.label, () => this.send(direction));
        this.list = add(add(aside, 'p', '', 'Your list: '), 'code');
        // The keys steer after a click anywhere, even in browsers whose buttons take no focus.
        root.tabIndex = -1;
        root.addEventListener('keydown', event => this.type(event));
        this.saved = new SavedWork(root, work => this.restore(work));
        this.saved.load();
    }

    /** @param {Record<string, unknown>} work */
    restore({open, lists}) {
        for (const maze of this.mazes) {
            const list = Object(lists)[maze.name];
            if (typeof list === 'string')
                maze.commands = [...list].flatMap(sign => DIRECTIONS.filter(d => d.letter === sign));
        }
        this.open(Math.max(this.mazes.findIndex(maze => maze.name === open), 0));
    }

    /** @param {number} index */
    open(index) {
        this.menu.selectedIndex = index;
        this.maze = this.mazes[index];
        this.draw();
    }

    /** @param {KeyboardEvent} event */
    type(event) {
        if (event.target === this.menu || event.altKey || event.ctrlKey || event.metaKey)
            return;
        const direction = DIRECTIONS.find(({key, letter}) =>
            event.key === key || event.key.toUpperCase() === letter);
        if (direction)
            this.send(direction);
        else if (event.key === 'Backspace')
            this.takeBack(1);
        else
            return;
        event.preventDefault();
    }

    /** @param {typeof DIRECTIONS[0]} direction */
    send(direction) {
        if (this.turtles().length > 0)
            this.maze.commands.push(direction);
        this.draw();
    }

    /** @param {number} count */
    takeBack(count) {
        this.maze.commands.splice(-count);
        this.draw();
    }

    /**
     * The drawing's character at a cell's center, or on one of its sides.
     * @param {Cell} cell
     * @param {{down: number, right: number}} [offset]
     */
    sign({row, column}, offset = {down: 0, right: 0}) {
        return this.maze.drawing[2 * row + 1 + offset.down][4 * column + 2 + 2 * offset.right];
    }

    columns() {
        return (this.maze.drawing[0].length - 1) / 4;
    }

    /** @returns {Cell[]} */
    cells() {
        const columns = this.columns(), rows = (this.maze.drawing.length - 1) / 2;
        return Array.from({length: rows * columns},
            (_, i) => ({row: Math.floor(i / columns), column: i % columns}));
    }

    /** Where each turtle that is still inside stands after the commands. */
    turtles() {
        /** @param {Cell} cell */
        const isInside = cell => this.sign(cell) !== 'G';
        let turtles = this.cells().filter(isInside);
        for (const command of this.maze.commands)
            turtles = turtles.map(cell => this.sign(cell, command) !== ' ' ? cell : {
                row: cell.row + command.down,
                column: cell.column + command.right,
            }).filter(isInside);
        return turtles;
    }

    draw() {
        const turtles = this.turtles();
        /** @type {string[]} */
        const places = [];
        this.board.replaceChildren();
        this.board.style.setProperty('--columns', String(this.columns()));
        for (const cell of this.cells()) {
            const isExit = this.sign(cell) === 'G';
            const square = add(this.board, 'div', isExit ? 'square tint-3' : 'square');
            const here = turtles.filter(t => t.row === cell.row && t.column === cell.column);
            for (const direction of DIRECTIONS)
                if (this.sign(cell, direction) !== ' ')
                    square.classList.add(`wall-${direction.side}`);
            if (isExit)
                square.textContent = 'G';
            if (here.length > 0) {
                add(square, 'span', 'turtle', here.length > 1 ? String(here.length) : '');
                places.push(`(${cell.row}, ${cell.column})`);
            }
        }
        this.list.textContent = lettersOf(this.maze.commands);
        this.status.textContent = turtles.length === 0
            ? `Every turtle is out, after ${counted(this.maze.commands.length, 'command')}.`
            : `${counted(turtles.length, 'turtle')} inside, in ${counted(places.length, 'cell')}.`;
        add(this.status, 'span', 'spoken', ' ' + places.join('; '));
        this.saved.save({
            open: this.maze.name,
            lists: Object.fromEntries(this.mazes.map(m => [m.name, lettersOf(m.commands)])),
        });
    }
}

mountWidgets('steer-turtles', 'Steer all the turtles',
    'A turtle starts in every cell, and all obey each command. Get them all to G. Use the ' +
    'buttons, or click the maze and press the arrow keys; Backspace takes a command back.',
    root => new TurtleSteerer(root));
