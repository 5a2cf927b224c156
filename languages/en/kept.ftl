### Work and progress that the browser keeps.

kept-other-versions = { $count ->
        [one] { $count } other version
       *[other] { $count } other versions
    }
kept-add-gollys-rule-table = Add Golly’s .rule, .table or .tree files, or a zip or a folder of them. They stay in this browser, for any pattern that names one.
kept-remove-the-table-from = Remove the table { $name } from this browser?
kept-use = Use { $name }
kept-remove = Remove { $name }
kept-remove-all-tables-from = Remove all { $count } tables from this browser?
kept-remove-all = Remove all
kept-your-rule-tables = Your rule tables ({ $count })
kept-add-tables = Add tables
kept-add-a-folder = Add a folder
kept-name = Name
kept-my-pattern = My pattern
kept-keep-the-selection = Keep the selection
kept-save-the-whole-board = Save the whole board
kept-save = Save
kept-kept-in-this-browser = Kept in this browser
kept-delete-the-ticked-for = Delete the { $count } ticked for good, with any other versions?
kept-tick-none = Tick none
kept-tick-all = Tick all
kept-delete-ticked = Delete ticked
kept-save-all = Save all
kept-add-from-a-file = Add from a file
kept-nothing-is-kept-in = No boards are kept in this browser yet.
kept-safari-may-clear-all = Safari may clear all this after a week without a visit. “Save all” puts it in a file, with your progress in Learn and the puzzles.
kept-saved = Saved { $time }
kept-last-changed = Last changed { $time }
kept-delete-for-good = Delete “{ $name }” for good?
kept-delete-and-its-for = Delete “{ $name }” and its { $count ->
        [one] { $count } other version
       *[other] { $count } other versions
    } for good?
kept-tick = Tick { $name }
kept-rename = Rename { $name }
kept-delete = Delete { $name }
kept-run-to-generation = Run to generation { $generation }
kept-not-kept-yet-it = Not kept yet: it is only in this tab.
kept-add-to-the-board = Add { $name } to the board
kept-add = Add
kept-go-on-from-generation = Go on from generation { $generation }
kept-new-name = New name
kept-rename-2 = Rename
kept-keep-the-old-name = Keep the old name
kept-this-browser-does-not = This browser does not let the page keep your work. Press “Save all” before you leave.
kept-the-browsers-storage-is = The browser’s storage is full, so this is not kept yet. Delete some kept work, or press “Save all”.
kept-this-is-the-board = This is the board as you left it, not as the link has it.
kept-some-saved-work-is = Some saved work is from a newer version of Gridplay. It has been left as it is.
kept-some-saved-work-is-damaged = Some saved work is damaged and cannot be opened. It has been left as it is.
kept-that-could-not-be = That could not be opened. It may no longer be kept in this browser.
kept-saved-as = Saved as “{ $name }”.
kept-that-file-is-from = That file is from a newer version of Gridplay. Reload the page to get it.
kept-that-is-not-a = That is not a file that “Save all” made, or it is cut short or damaged. Nothing was added.
kept-the-browsers-storage-could = The browser’s storage could not be read. The file has your open work and all that was waiting to be kept, but it may lack earlier work.
kept-what-is-damaged-or = What is damaged or from a newer version is not in the file.
kept-your-work-took-files = Your work took { $files } files. Check that the browser saved them all.
kept-already-here = Already here: { $already_here }.
kept-added-to-the-list = Added to the list: { $added }.
kept-the-progress-in-learn = What the file has of Learn, the puzzles and soup searches has been added too.
kept-from-a-newer-version = From a newer version
kept-damaged = Damaged
kept-your-progress-is-from = Your progress is from a newer version of Gridplay. Reload the page to go on with it.
kept-this-browser-is-not = This browser is not keeping your progress, so it will be gone when you leave.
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
kept-detail = { $cells } at generation { $generation }, { $rule }
kept-detail-of-drawing = Drawing of { $cells } at generation { $generation }, { $rule }
