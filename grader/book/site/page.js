// What every page does.
'use strict';

/** Where the contents stand beside the text, scrolls them so that this page's entry is in view. */
function revealOwnEntry() {
    const contents = document.getElementById('course-contents');
    const entry = contents?.querySelector('[aria-current]')?.parentElement;
    if (contents && entry && entry.offsetTop + entry.offsetHeight > contents.clientHeight)
        contents.scrollTop = entry.offsetTop - contents.clientHeight / 4;
}

/**
 * A phone shows no scroll bars, so that what is too wide for it would just look cut off.
 * @param {Element} scroller
 */
function markHiddenEdges(scroller) {
    const mark = () => {
        const {scrollLeft, scrollWidth, clientWidth} = scroller;
        scroller.classList.toggle('more-left', scrollLeft > 1);
        scroller.classList.toggle('more-right', scrollLeft + clientWidth < scrollWidth - 1);
    };
    scroller.addEventListener('scroll', mark);
    new ResizeObserver(mark).observe(scroller);
    mark();
}

revealOwnEntry();
document.querySelectorAll('.scroller').forEach(markHiddenEdges);
