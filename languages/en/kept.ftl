### Work and progress that the browser keeps.

kept-other-versions = { $count ->
        [one] { $count } other version
       *[other] { $count } other versions
    }
kept-tables-note = Add Golly’s .rule, .table or .tree files, or a zip or a folder of them. They stay in this browser, for any pattern that names one.
kept-confirm-remove-table = Remove the table { $name } from this browser?
kept-use-table = Use { $name }
kept-remove-table = Remove { $name }
kept-confirm-remove-tables = Remove all { $count } tables from this browser?
kept-remove-all = Remove all
kept-your-rule-tables = Your rule tables ({ $count })
kept-add-tables = Add tables
kept-add-a-folder = Add a folder
kept-name = Name
kept-my-pattern = My pattern
kept-keep-the-selection = Keep the selection
kept-save-the-whole-board = Save the whole board
kept-save = Save
kept-heading = Kept in this browser
kept-confirm-delete-ticked = Delete the { $count } ticked for good, with any other versions?
kept-tick-none = Tick none
kept-tick-all = Tick all
kept-delete-ticked = Delete ticked
kept-save-all = Save all
kept-add-from-a-file = Add from a file
kept-empty = No boards are kept in this browser yet.
kept-safari-note = Safari may clear all this after a week without a visit. “Save all” puts it in a file, with your progress in Learn and the puzzles.
kept-saved-at = Saved { $time }
kept-changed-at = Last changed { $time }
kept-confirm-delete = Delete “{ $name }” for good?
kept-confirm-delete-versions = Delete “{ $name }” and its { $count ->
        [one] { $count } other version
       *[other] { $count } other versions
    } for good?
kept-tick-entry = Tick { $name }
kept-rename-entry = Rename { $name }
kept-delete-entry = Delete { $name }
kept-run-to-generation = Run to generation { $generation }
kept-only-in-tab = Not kept yet: it is only in this tab.
kept-add-to-the-board = Add { $name } to the board
kept-add = Add
kept-go-on-from-generation = Go on from generation { $generation }
kept-new-name = New name
kept-rename = Rename
kept-keep-the-old-name = Keep the old name
kept-storage-refused = This browser does not let the page keep your work. Press “Save all” before you leave.
kept-storage-full = The browser’s storage is full, so this is not kept yet. Delete some kept work, or press “Save all”.
kept-differs-from-link = This is the board as you left it, not as the link has it.
kept-work-is-newer = Some saved work is from a newer version of Gridplay. It has been left as it is.
kept-work-is-damaged = Some saved work is damaged and cannot be opened. It has been left as it is.
kept-cannot-open = That could not be opened. It may no longer be kept in this browser.
kept-saved-as = Saved as “{ $name }”.
kept-file-is-newer = That file is from a newer version of Gridplay. Reload the page to get it.
kept-file-is-damaged = That is not a file that “Save all” made, or it is cut short or damaged. Nothing was added.
kept-export-may-lack-work = The browser’s storage could not be read. The file has your open work and all that was waiting to be kept, but it may lack earlier work.
kept-export-left-out = What is damaged or from a newer version is not in the file.
kept-export-in-parts = Your work took { $files } files. Check that the browser saved them all.
kept-import-known = Already here: { $already_here }.
kept-import-added = Added to the list: { $added }.
kept-import-progress = What the file has of Learn, the puzzles and soup searches has been added too.
kept-from-a-newer-version = From a newer version
kept-damaged = Damaged
kept-progress-is-newer = Your progress is from a newer version of Gridplay. Reload the page to go on with it.
kept-progress-refused = This browser is not keeping your progress, so it will be gone when you leave.
kept-tables = { $count ->
        [one] Kept { $count } rule table. You can see and remove it under Rules.
       *[other] Kept { $count } rule tables. You can see and remove them under Rules.
    }
kept-other-tables-unusable = { $count ->
        [one] { $count } other table cannot be used either.
       *[other] { $count } other tables cannot be used either.
    }
kept-piece-too-large = This is too large for the browser to keep. Save it as a file, under Share.
kept-piece-unreadable = That could not be read. It may no longer be kept in this browser.
kept-detail = { $cells ->
        [one] { $cells } cell at generation { $generation }, { $rule }
       *[other] { $cells } cells at generation { $generation }, { $rule }
    }
kept-detail-of-drawing = { $cells ->
        [one] Drawing of { $cells } cell at generation { $generation }, { $rule }
       *[other] Drawing of { $cells } cells at generation { $generation }, { $rule }
    }
