// Scrolls the contents, where they stand beside the text, so that this page's entry is in view.
'use strict';

{
    const contents = document.getElementById('course-contents');
    const entry = contents?.querySelector('[aria-current]')?.parentElement;
    if (contents && entry && entry.offsetTop + entry.offsetHeight > contents.clientHeight)
        contents.scrollTop = entry.offsetTop - contents.clientHeight / 4;
}
