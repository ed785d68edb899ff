#!/bin/sh
# Checks that every link, anchor, script, style and picture of a site is there, and that a page
# loads nothing from the network. Usage: links.sh FOLDER
set -eu
cd "$1"
{
    find . -type f | sed 's|^\./|file |'
    find . -name '*.html' -exec grep -Ho '<[a-zA-Z][^<>]*>' {} + | sed 's|^\./|tag |'
} | awk '
function attribute(name) {
    if (!match($0, " " name "=\"[^\"]*\"")) return ""
    return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}
function resolve(page, address,    path) {
    if (address == "") return page
    path = "/" page
    sub(/[^\/]*$/, "", path)
    path = path address
    gsub(/%20/, " ", path)
    while (sub(/\/[^\/.][^\/]*\/\.\.\//, "/", path)) continue
    return substr(path, 2)
}
function complain(message) {
    print message
    failed = 1
}
$1 == "file" { there[substr($0, 6)] = 1 }
$1 == "tag" {
    page = substr($0, 5, index($0, ":<") - 5)
    there[page "#" attribute("id")] = there[page "#" attribute("name")] = 1
    address = attribute("href") attribute("src")
    if (address ~ /^([a-z]+:|\/\/)/) {
        if ($0 !~ /:<a /) complain(page " loads " address)
    } else if (address != "") {
        split(address, parts, "#")
        links[resolve(page, parts[1]) (parts[2] == "" ? "" : "#" parts[2])] = page
    }
}
END {
    for (target in links) {
        count++
        if (!(target in there)) complain(links[target] " links to " target ", which is not there")
    }
    print count + 0 " targets of links checked"
    exit failed || !count
}'
