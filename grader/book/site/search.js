// The search page. The index comes as scripts, since a page that is read from disk can fetch nothing.
'use strict';

/**
 * @typedef {object} SearchEntry A section of a page, or a name in the code reference.
 * @property {string} address
 * @property {string} place What it is part of.
 * @property {string} title
 * @property {string} text
 */

/** @type {SearchEntry[]} The scripts of the index add to it. */
const searchEntries = [];
const MOST_RESULTS = 50;
const EXCERPT_BEFORE = 60, EXCERPT_LENGTH = 220;

/**
 * Text as it is compared: in lower case, with plain quotes, and with no accents. Each character
 * stays in its place.
 * @param {string} text
 */
function searchable(text) {
    return text.replace(/[‘’]/g, '\'').replace(/[“”]/g, '"')
        .replace(/[\u00a0-\u024f]/g, letter => letter === '\u00a0' ? ' ' : letter.normalize('NFD')[0])
        .toLowerCase();
}

/**
 * 0 unless it has every word. A word counts for most in the title.
 * @param {SearchEntry} entry
 * @param {string[]} words
 */
function relevance(entry, words) {
    const title = searchable(entry.title), text = searchable(entry.text), phrase = words.join(' ');
    const whole = `${searchable(entry.place)} ${title} ${text}`;
    if (!words.every(word => whole.includes(word)))
        return 0;
    let score = 1 + (title === phrase ? 50 : 0) + (text.includes(phrase) ? 5 : 0);
    for (const word of words)
        score += (title.includes(word) ? 10 : 0) + Math.min(text.split(word).length - 1, 4);
    // The grader's own headers are for authors, and would crowd out what a student looks for.
    return entry.address.startsWith('reference/grader/') ? score / 100 : score;
}

/**
 * @param {string} text
 * @param {string[]} words
 * @returns {{at: number, word: string} | undefined} The first of them in the text.
 */
function firstMatch(text, words) {
    const plain = searchable(text);
    return words.map(word => ({at: plain.indexOf(word), word}))
        .filter(({at}) => at >= 0).sort((a, b) => a.at - b.at)[0];
}

/**
 * @param {string} text
 * @param {string[]} words
 * @returns {HTMLElement} The part of the text around the first of the words, with each marked.
 */
function excerpt(text, words) {
    const first = firstMatch(text, words)?.at ?? 0;
    const start = first > EXCERPT_BEFORE ? text.lastIndexOf(' ', first - EXCERPT_BEFORE) + 1 : 0;
    const end = text.indexOf(' ', Math.max(first, start + EXCERPT_LENGTH));
    const paragraph = document.createElement('p');
    let rest = (start > 0 ? '… ' : '') + (end < 0 ? text.slice(start) : text.slice(start, end) + ' …');
    for (let match = firstMatch(rest, words); match; match = firstMatch(rest, words)) {
        const mark = document.createElement('mark');
        mark.textContent = rest.slice(match.at, match.at + match.word.length);
        paragraph.append(rest.slice(0, match.at), mark);
        rest = rest.slice(match.at + match.word.length);
    }
    paragraph.append(rest);
    return paragraph;
}

/**
 * @param {SearchEntry} entry
 * @param {string[]} words
 */
function resultItem(entry, words) {
    const item = document.createElement('li');
    const place = document.createElement('small'), link = document.createElement('a');
    place.textContent = entry.place;
    link.textContent = entry.title;
    link.href = entry.address;
    item.append(place, link, excerpt(entry.text, words));
    return item;
}

/** @param {string} query */
function showResults(query) {
    const words = searchable(query).split(/[\s"`]+/)
        .map(word => word.replace(/(?<=\w)\(\)$/, '')).filter(word => word !== '');
    const found = words.length === 0 ? [] : searchEntries
        .map(entry => ({entry, score: relevance(entry, words)}))
        .filter(({score}) => score > 0).sort((a, b) => b.score - a.score);
    document.getElementById('search-results')?.replaceChildren(
        ...found.slice(0, MOST_RESULTS).map(({entry}) => resultItem(entry, words)));
    const summary = words.length === 0 ? 'Search the lessons, the manual and the code reference.'
        : found.length === 0 ? `Nothing has “${query.trim()}”.`
        : found.length > MOST_RESULTS ? `The best ${MOST_RESULTS} of ${found.length} results.`
        : `${found.length} result${found.length === 1 ? '' : 's'}.`;
    document.getElementById('search-status')
        ?.replaceChildren(`${summary} Hints and answers are not searched.`);
}

// By then the index has been read.
addEventListener('DOMContentLoaded', () => {
    const field = document.querySelector('input');
    if (!field)
        return;
    field.value = new URLSearchParams(location.search).get('q') ?? '';
    field.focus();
    field.addEventListener('input', () => {
        showResults(field.value);
        history.replaceState(null, '', '?' + new URLSearchParams({q: field.value}));
    });
    showResults(field.value);
});
