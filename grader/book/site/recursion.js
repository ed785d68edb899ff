// Step through the recursion, one call that lays a tile at a time.
'use strict';

/**
 * @typedef {object} Call
 * @property {Cell} corner Its square's top left cell.
 * @property {number} side
 * @property {Cell} occupied
 * @property {string} name
 */

/**
 * @typedef {object} Step
 * @property {Call[]} calls Those under way, outermost first.
 * @property {(number | null)[]} tiles
 * @property {string} story
 */

const QUADRANT_NAMES = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const FLOOR_SIDES = [2, 4, 8, 16];
const FIRST_SIDE = 8;

/**
 * @param {Call} call
 * @param {Cell} cell
 */
function isInSquare({corner, side}, {row, column}) {
    return row >= corner.row && row < corner.row + side &&
        column >= corner.column && column < corner.column + side;
}

/**
 * The four calls that a call makes.
 * @param {Call} call
 * @returns {Call[]}
 */
function quadrantCalls({corner, side, occupied}) {
    const half = side / 2;
    return QUADRANT_NAMES.map((name, i) => {
        const down = Math.floor(i / 2), right = i % 2;
        const quadrant = {
            name,
            side: half,
            corner: {row: corner.row + down * half, column: corner.column + right * half},
            occupied: {
                row: corner.row + half - 1 + down,
                column: corner.column + half - 1 + right,
            },
        };
        return isInSquare(quadrant, occupied) ? {...quadrant, occupied} : quadrant;
    });
}

/**
 * Runs the whole recursion, and records what there is to see.
 * @param {number} side
 * @param {Cell} pillar
 * @returns {Step[]}
 */
function recordSteps(side, pillar) {
    /** @type {Step[]} */
    const steps = [];
    const tiles = new Array(side * side).fill(null);
    tiles[pillar.row * side + pillar.column] = 0;
    let laid = 0;

    /** @param {Call[]} calls */
    function visit(calls) {
        const call = calls[calls.length - 1];
        if (call.side === 1)
            return;
        steps.push({calls, tiles: [...tiles], story: `This ${call.side} × ${call.side} square ` +
            `has exactly one occupied cell, at ${cellName(call.occupied)}.`});
        const quadrants = quadrantCalls(call);
        laid++;
        for (const {occupied} of quadrants)
            tiles[occupied.row * side + occupied.column] ??= laid;
        steps.push({calls, tiles: [...tiles], story: `Tile ${laid} goes in the center. ` +
            (call.side === 2 ? 'The quadrants have side 1, and need nothing.'
                             : 'Now each quadrant has exactly one occupied cell.')});
        for (const quadrant of quadrants)
            visit([...calls, quadrant]);
    }

    visit([{name: 'whole floor', corner: {row: 0, column: 0}, side, occupied: pillar}]);
    steps.push({calls: [], tiles, story: `Every call has returned: ${counted(laid, 'tile')}.`});
    return steps;
}

class RecursionViewer {
    /** @param {HTMLElement} root */
    constructor(root) {
        /** @type {Step[]} */
        this.steps = [];
        this.at = 0;
        this.pillar = 0;

        const controls = add(root, 'div', 'controls');
        const sizes = FLOOR_SIDES.map(side => `${side} × ${side}`);
        this.menu = addChoice(controls, 'Floor', sizes, i => this.resize(FLOOR_SIDES[i]));
        addButton(controls, 'back', 'Back', () => this.show(this.at - 1));
        addButton(controls, 'step', 'Step', () => this.show(this.at + 1));
        addButton(controls, 'finish', 'Finish', () => this.show(this.steps.length));
        this.slider = add(controls, 'input');
        this.slider.type = 'range';
        this.slider.setAttribute('autocomplete', 'off');
        this.slider.setAttribute('aria-label', 'Step');
        this.slider.addEventListener('input', () => this.show(this.slider.valueAsNumber));
        const panes = add(root, 'div', 'panes');
        this.floor = new Floor(panes, index => this.restart(index));
        const {aside, status} = addAside(panes);
        this.status = status;
        this.stack = add(add(aside, 'div', '', 'Calls under way'), 'ol');
        this.saved = new SavedWork(root, work => this.restore(work));
        this.saved.load();
    }

    /** @param {Record<string, unknown>} work */
    restore({side, pillar, at}) {
        this.resize(FLOOR_SIDES.find(each => each === side) ?? FIRST_SIDE);
        if (isIndex(pillar, this.floor.squares.length))
            this.restart(pillar);
        if (isIndex(at, this.steps.length))
            this.show(at);
    }

    /** @param {number} side */
    resize(side) {
        this.menu.selectedIndex = FLOOR_SIDES.indexOf(side);
        this.floor.resize(side);
        this.restart(side + Math.min(2, side - 1));
    }

    /** @param {number} pillar Its place in reading order. */
    restart(pillar) {
        this.pillar = pillar;
        this.steps = recordSteps(this.floor.side, this.floor.cell(pillar));
        this.slider.max = String(this.steps.length - 1);
        this.show(0);
    }

    /** @param {number} wanted */
    show(wanted) {
        this.at = Math.max(0, Math.min(wanted, this.steps.length - 1));
        const {calls, tiles, story} = this.steps[this.at];
        this.slider.value = String(this.at);
        this.status.textContent = `Step ${this.at + 1} of ${this.steps.length}. ${story}`;
        this.floor.draw(tiles);
        this.stack.replaceChildren();
        for (const {name, side} of calls)
            add(this.stack, 'li', '', `${name}, side ${side}`);
        if (calls.length > 0)
            this.highlight(calls[calls.length - 1]);
        this.saved.save({side: this.floor.side, pillar: this.pillar, at: this.at});
    }

    /** @param {Call} call */
    highlight(call) {
        const {floor} = this;
        floor.squares.forEach((square, index) =>
            square.classList.toggle('faded', !isInSquare(call, floor.cell(index))));
        const {row, column} = call.occupied;
        floor.squares[row * floor.side + column].classList.add('marked');
    }
}

mountWidgets('recursion', 'Step through the recursion',
    'The bright square is the one being tiled, and its occupied cell has a ring. ' +
    'Click a cell to move the pillar there.',
    root => new RecursionViewer(root));
