[panel.boards]
en: Red, with blue on its right and green below
ko: 빨간 보드와 오른쪽의 파란 보드, 아래의 초록 보드

[look.block]
en: where the block was put
ko: 블록을 놓은 자리

[look.green]
en: a tile on green
ko: 초록 보드의 타일

[look.blue]
en: a tile on blue
ko: 파란 보드의 타일

[look.pale]
en: a pale cell
ko: 연한 칸

[look.landed]
en: where the block stopped
ko: 블록이 멈춘 자리

[look.cleared]
en: where a full line was
ko: 가득 찬 줄이 있던 자리

[counter.score]
en: score
ko: 점수

[counter.tiles]
en: tiles
ko: 타일

[caption.start]
en: The boards are empty, with {0} {0|block|blocks} to come.
ko: 빈 보드에 블록 {0}개를 차례로 놓습니다.

[caption.slide]
en: A block of type {0} at ({1},{2}) slides down and right as far as it can.
ko: {1}행 {2}열에 놓은 {0}번 종류의 블록이 막힐 때까지 아래와 오른쪽으로 미끄러집니다.

[caption.clear]
en: Full lines disappear and score: {0} on green, and {1} on blue.
ko: 가득 찬 줄이 초록 보드에서 {0}개, 파란 보드에서 {1}개 사라져 점수를 얻습니다.

[caption.no-clear]
en: No line is cleared.
ko: 지워지는 줄이 없습니다.

[caption.overflow]
en: Tiles on pale cells push lines out at the far end: {0} on green, and {1} on blue.
ko: 연한 칸에 타일이 있어 끝 줄이 초록 보드에서 {0}개, 파란 보드에서 {1}개 밀려납니다.

[caption.no-overflow]
en: No line is pushed out.
ko: 밀려나는 줄이 없습니다.

[caption.count]
en: The score is {0}, and {1} {1|tile is|tiles are} left.
ko: 점수는 {0}점이고 남은 타일은 {1}개입니다.

[situation.overhang]
en: a block stopped with only one of its two tiles held up
ko: 블록의 두 타일 중 하나만 막혀서 멈춘

[situation.gap-beneath]
en: a block stopped before a gap that it would have fitted
ko: 더 안쪽에 들어갈 빈틈이 있는데도 블록이 막혀 멈춘

[situation.green-line]
en: a row of green was cleared
ko: 초록 보드의 행이 지워진

[situation.blue-line]
en: a column of blue was cleared
ko: 파란 보드의 열이 지워진

[situation.two-lines]
en: one block cleared two lines of a board
ko: 한 보드에서 두 줄이 한꺼번에 지워진

[situation.lines-move]
en: a clear moved other tiles
ko: 줄이 지워지면서 다른 타일이 밀려온

[situation.tile-hangs]
en: a tile stayed over a gap after a clear
ko: 줄이 지워진 뒤 빈틈 위에 뜬 타일이 남은

[situation.clear-with-pale]
en: a line was cleared while a pale cell held a tile
ko: 연한 칸에 타일이 있는 채로 줄이 지워진

[situation.one-pale-line]
en: one pale line held a tile
ko: 연한 줄 하나에 타일이 남은

[situation.two-pale-lines]
en: both pale lines held a tile
ko: 연한 두 줄에 모두 타일이 남은

[situation.two-tiles-in-pale-line]
en: one pale line held two tiles
ko: 연한 줄 하나에 타일이 두 개 놓인
