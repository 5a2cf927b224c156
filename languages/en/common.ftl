### The header, shared controls, and how the language writes numbers.

# The language's name in its own words, for the menu.
language-name = English
# What stands between groups of three digits, as in 549,946.
between-digit-groups = { "," }
# A number with fewer digits than this is not grouped.
fewest-grouped-digits = { "4" }
between-sentences = { " " }
between-list-items = { ", " }
language-menu = Language
tab-life = Life
tab-learn = Learn
tab-tictactoe = Tic-tac-toe
count-cell = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
count-generation = { $count ->
        [one] { $count } generation
       *[other] { $count } generations
    }
count-spaceship = { $count ->
        [one] { $count } spaceship
       *[other] { $count } spaceships
    }
count-step = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
count-soup = { $count ->
        [one] { $count } soup
       *[other] { $count } soups
    }
common-games = Games
common-example-link = See it in an article
common-dismiss = Dismiss
common-download-gridplay = Download Gridplay
common-download-note = One file with both games. You need a connection to download it, and none after that.
common-script-heading = For a page that allows scripts
common-copy-script = Copy script
common-mdx-heading = For a page written in MDX
common-copy-mdx = Copy MDX
common-iframe-heading = For a page that does not allow scripts
common-copy-iframe = Copy iframe
common-link = Link
common-embed-preview = Preview of the embed
common-copied = Copied.
common-copy-refused = The browser would not copy it. Select the text and copy it yourself.
common-address-is-local = This copy of Gridplay is a file, so its address works only on this computer.
common-open-in-gridplay = Open in Gridplay
language-not-fetched = That language could not be fetched. Check the connection, and choose it again.
