### Simplified Chinese. Written by a language model, and not reviewed by a native speaker.

status-took = { $who ->
        [computer] 电脑（{ $symbol }）下在了第 { $row } 行第 { $column } 列。
       *[person] { $symbol } 下在了第 { $row } 行第 { $column } 列。
    }
status-won = { $who ->
        [computer] 电脑（{ $symbol }）下在了第 { $row } 行第 { $column } 列，{ $line } 个连成一线，赢了！
       *[person] { $symbol } 下在了第 { $row } 行第 { $column } 列，{ $line } 个连成一线，赢了！
    }
status-turn = { $who ->
        [computer] 轮到电脑（{ $symbol }）了。
       *[person] { $symbol }，轮到你了。
    }
puzzle-heading = { $moves ->
        [0] 谜题 { $puzzle }：找出唯一不会输的一步
       *[other] 谜题 { $puzzle }：{ $moves } 步获胜
    }{ $side ->
        [3] { "" }
       *[other] （{ $line } 个连成一线）
    }
heading-as-sentence = { $heading }。
outcome-caption = { $value ->
        [win] { $moves ->
            [0] 赢
           *[other] { $moves } 步赢
        }
        [lose] { $moves ->
            [0] 输
           *[other] { $moves } 步输
        }
       *[draw] 平局
    }
outcome-unknown = 不确定
caption-better = 更好
caption-hint = 提示
match-name = { $width } × { $height }，第 { $moves } 步
goal-is = { $goal ->
        [win] 目标：你是 { $symbol }，不管对手怎么走，都要赢。
       *[draw] 目标：你是 { $symbol }，不管对手怎么走，都要保住平局。
    }
goal-lost-at = { $goal ->
        [win] 下在第 { $row } 行第 { $column } 列，错过了赢的机会。
       *[draw] 下在第 { $row } 行第 { $column } 列，错过了平局的机会。
    }
goal-lost = { $goal ->
        [win] 这一步错过了赢的机会。
       *[draw] 这一步错过了平局的机会。
    }
review-takes = { $player } 下在第 { $row } 行第 { $column } 列。
review-takes-and-wins = { $player } 下在第 { $row } 行第 { $column } 列，赢了。
puzzles-solved = 已解开 { $count }/{ $total }
tictactoe-you-against-the-computer = 你对电脑
tictactoe-the-computer-against-you = 电脑对你
tictactoe-two-people = 双人对战
tictactoe-watch-the-computer = 看电脑下棋
tictactoe-set-up = 设置
tictactoe-back-to-last-game = 回到上一局
tictactoe-new-game-begun = 新的一局开始了。
tictactoe-take-turns = 轮流先下
tictactoe-players = 玩家
tictactoe-who-plays = 谁来下
tictactoe-who-goes-first = 谁先下
tictactoe-board-is-first-win = 在这个棋盘上，先下的一方只要不出错，就一定能赢。
tictactoe-board-is-draw = 在这个棋盘上，如果双方都不出错，结果就是平局。
tictactoe-columns = 列数
tictactoe-rows = 行数
tictactoe-in-a-row = 几子连线
tictactoe-strongest-note = 在证明自己这一局不会输之前，最高难度叫作“最强”。
tictactoe-board = 棋盘
tictactoe-easy = 简单
tictactoe-medium = 中等
tictactoe-looks-to-the-end = 一直看到结局
tictactoe-looks-1-move-ahead = 往前看 1 步
tictactoe-looks-2-moves-ahead = 往前看 2 步
tictactoe-looks-4-moves-ahead = 往前看 4 步
tictactoe-looks-6-moves-ahead = 往前看 6 步
tictactoe-how-it-thinks = 它怎样思考
tictactoe-opponent = 对手
tictactoe-course-link = 学学电脑怎样思考
tictactoe-six-moves-example = 看看什么时候往前看六步还不够
tictactoe-puzzle-solved = 谜题 { $puzzle_number }，已解开
tictactoe-puzzle = 谜题 { $puzzle_number }
tictactoe-puzzles = 谜题
tictactoe-share = 分享
tictactoe-copy-link = 复制链接
tictactoe-embed = 嵌入
tictactoe-other-games = 这个浏览器里的其他棋局
tictactoe-rematch = 再来一局
tictactoe-start-over = 重新开始
tictactoe-try-again = 再试一次
tictactoe-next-puzzle = 下一题
tictactoe-undo = 撤销
tictactoe-redo = 重做
tictactoe-show-its-thinking = 看它怎么想
tictactoe-hint = 提示
tictactoe-outcomes = 看胜负
tictactoe-play = 运行
tictactoe-pause = 暂停
tictactoe-step = 单步
tictactoe-review = 复盘
tictactoe-earlier-move = 上一步
tictactoe-later-move = 下一步
tictactoe-play-from-here = 从这里下
tictactoe-see-the-tree = 看博弈树
tictactoe-show-why = 看原因
tictactoe-end-the-review = 结束复盘
tictactoe-end = 结束
tictactoe-unbeatable = 无敌
tictactoe-strongest = 最强
tictactoe-level = 难度
tictactoe-back-to-the-game = 回到棋局
tictactoe-first-symbol = 第一个符号
tictactoe-second-symbol = 第二个符号
tictactoe-your-symbol = 你的符号
tictactoe-computers-symbol = 电脑的符号
tictactoe-pick = 挑选
tictactoe-thinking = 正在思考……
puzzle-solved-by-only-move = 解开了！只有这一步才行。
puzzle-solved = 解开了！
puzzle-not-saved = 这一步救不了这局棋。
puzzle-not-won = 下在第 { $row } 行第 { $column } 列，不能在 { $moves } 步内获胜。
tictactoe-making-a-puzzle = 正在出题……
tictactoe-hint-square = 试试第 { $row } 行第 { $column } 列。
review-chance-heading = 第 { $count } 步：{ $player } 的机会
review-mistake-heading = 第 { $count } 步：{ $player } 的失误
tictactoe-score = 获胜：{ $first } { $first_wins } · { $second } { $second_wins } · 平局：{ $draws }
tictactoe-you-win = 你赢了！
coach-draw-against-unbeatable = 平局！和“无敌”下棋，这已经是最好的结果了。
coach-draw = 平局。防守得真好！
coach-try-easy = 别灰心！“中等”挺难的，试试“简单”怎么样？
coach-try-medium = 别灰心！这一级挺难的，试试“中等”怎么样？
coach-try-review = 别灰心！按“复盘”看看是怎么回事。
status-draw = 平局：棋盘满了，谁也没有连成一线。
tictactoe-square-taken = 这个格子已经有棋子了。选一个空的吧。
tictactoe-square-off-board = 这个格子不在棋盘上。
tictactoe-not-your-turn = 请等一下，现在轮到电脑。
tictactoe-game-over = 这一局结束了。想接着玩，就按“再来一局”。
tictactoe-symbol-invisible = 挑一个大家都看得见的符号，比如字母或表情。
tictactoe-symbol-too-long = 只能用一个符号，比如一个字母或一个表情。
tictactoe-symbol-taken = 对方已经用了这个符号。换一个吧。
review-unjudged = 这一步太难判断，来不及算出结果。
review-finished-line = 这一步连成了一线。
review-winning-move = 制胜的一步：{ $opponent } 没有办法了。
review-safe-move = 这一步很安全。
review-already-lost = 不管 { $player } 在这里怎么走，{ $opponent } 都已经有必胜的办法了。
review-missed-line = 错过了机会：{ $player } 本来可以连成一线，直接获胜。
review-allowed-line = 这一步没挡住 { $opponent }，对方可以连成一线了。
review-allowed-fork = 这一步让 { $opponent } 能同时有两种赢法，而 { $player } 只能挡住一种。
review-missed-fork = 错过了机会：{ $player } 本来可以同时有两种赢法，赢下这一局。
review-allowed-win = 这一步让 { $opponent } 有了必胜的办法，{ $player } 接下来怎么走都没用。
review-missed-win = 错过了机会：{ $player } 本来有必胜的办法，可这一步让机会溜走了。
tictactoe-undo-new-game = 这是新的一局。按“撤销”可以回到上一局。
tictactoe-where-earlier-work-is = 你以前的棋局在“这个浏览器里的其他棋局”下面。
puzzle-took-too-long = 这道题太久都没出好。换一道试试。
review-cannot-move = 想走棋，请按“从这里下”。
puzzle-not-ready = 请等一下，正在出题。
review-start = 这是棋局的开头。
review-better-line = 这一局本来可以这样下。
review-why = 原因是这样的。
review-working = 正在寻找失误……
review-better-square = 下在第 { $row } 行第 { $column } 列会更好。
review-no-mistakes = 谁也没有错过赢或平局的机会。
review-move = 第 { $count } 步：{ $player } 下在了第 { $row } 行第 { $column } 列。
