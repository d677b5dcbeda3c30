[title]
en: 2048 (Easy)
ko: 2048 (Easy)

[statement.story]
en: In this form of the game 2048, you slide numbered tiles around a board, and equal tiles merge.
    No new tile ever appears. Find the largest tile that five moves can make.
ko: 보드 위의 숫자 타일을 밀어 같은 것끼리 합치는 2048 게임입니다. 다만 새 타일은 생기지 않습니다.
    다섯 번 안에 만들 수 있는 가장 큰 타일을 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: Each cell of an N×N board is a gap, or holds a tile whose value is a power of two.
rule ko: N×N 보드의 각 칸은 비어 있거나, 2의 거듭제곱이 적힌 타일이 하나 놓여 있습니다.

[phase.slide]
en: Slide
ko: 밀기
rule en: A move is up, down, left or right. All tiles slide that way together, until they meet the wall
    or another tile.
rule ko: 한 번의 이동에서는 상하좌우 중 한 방향을 고릅니다. 모든 타일이 벽이나 다른 타일에 닿을 때까지 그
    방향으로 미끄러집니다.

[phase.merge]
en: Merge
ko: 합치기
rule en: In the same move, each line is read from that wall. Two equal tiles that now touch merge into
    one of twice the value, and those behind close up. A tile made in this move does not merge again
    in it. To the left, 2 2 2 becomes 4 2 0, 2 2 4 becomes 4 4 0, and 2 0 2 becomes 4 0 0.
rule ko: 같은 이동 안에서 각 줄을 그 벽 쪽부터 살펴봅니다. 맞닿은 두 타일의 값이 같으면 값이 두 배인 타일
    하나로 합쳐지고, 뒤의 타일이 빈자리를 메웁니다. 이번 이동에서 합쳐진 타일은 이번 이동에서 다시
    합쳐지지 않습니다. 왼쪽으로 밀면 2 2 2는 4 2 0, 2 2 4는 4 4 0, 2 0 2는 4 0 0이 됩니다.

[phase.end]
en: End
ko: 끝
rule en: You make at most five moves, each in any direction. A move may merge nothing, or change nothing.
    The score is the largest tile on the board, whether it was merged or was there from the start.
rule ko: 이동은 최대 다섯 번이고 매번 어느 방향이든 고를 수 있습니다. 아무것도 합쳐지지 않거나 보드가
    그대로인 이동도 됩니다. 점수는 보드에서 가장 큰 타일이며, 처음부터 있던 타일이어도 됩니다.

[statement.input]
en: The first line has N. Each of the next N lines has the N values of a row, from the top. 0 is a
    gap.
ko: 첫 줄에 N이 주어집니다. 다음 N개의 줄에 맨 위 행부터 한 행의 값 N개가 주어집니다. 0은
    빈칸입니다.

[statement.limits]
en: 1 ≤ N ≤ 20; a tile is a power of two from 2 to 1024; there is at least one tile
ko: 1 ≤ N ≤ 20; 타일은 2 이상 1024 이하인 2의 거듭제곱; 타일은 적어도 하나 있음

[statement.output]
en: Print the largest tile that at most five moves can leave on the board.
ko: 최대 다섯 번 이동해서 얻을 수 있는 가장 큰 타일의 값을 출력합니다.

[statement.example]
en: Moving left makes the rows 4 4 0, 0 0 0 and 8 0 0: the new 4 may not merge with the old one yet.
    Moving left again makes the first row 8 0 0. Moving up then merges the two 8s across the gap
    into 16. That is the sum of all the tiles, so nothing can beat it.
ko: 왼쪽으로 밀면 세 행은 4 4 0, 0 0 0, 8 0 0이 됩니다. 방금 생긴 4는 아직 옆의 4와 합쳐지지
    않습니다. 한 번 더 왼쪽으로 밀면 첫 행이 8 0 0이 되고, 이어서 위로 밀면 빈칸을 사이에 둔 두 8이
    합쳐져 16이 됩니다. 16은 모든 타일의 합이므로 더 큰 타일은 만들 수 없습니다.

[statement.note]
en: Try all 4^5 = 1024 sequences, depth first, with a new board for each move. That is 1,364 moves
    of N² steps each, about half a million steps. Write the move for one line and one direction
    only, and get the others by turning the board or by reading its lines backwards. Most wrong
    answers come from a tile that merges twice in a move, from pairing at the wrong end, or from a
    board that one branch leaves changed for the next. The answer can reach 32768, which does not
    fit a short.
ko: 4^5 = 1024가지 순서를 깊이 우선으로 모두 시도하되, 이동마다 새 보드를 만드세요. N²칸을 훑는
    이동이 1,364번이니 50만 번 남짓입니다. 이동은 한 줄, 한 방향만 구현하고 나머지는 보드를 돌리거나
    줄을 거꾸로 읽어서 처리하세요. 한 이동에서 같은 타일을 두 번 합치거나, 반대쪽 끝부터 짝을
    짓거나, 한 갈래에서 바꾼 보드를 다음 갈래에 그대로 써서 틀리는 경우가 많습니다. 답은 32768까지
    커져서 short에는 담기지 않습니다.

[field.side]
en: the board's side N
ko: 보드의 크기 N

[field.cell]
en: a tile, or 0 for a gap
ko: 타일 값

[input.no-tile]
en: expected at least one tile, but found only zeros
ko: 타일이 적어도 하나 있어야 하는데, 모든 칸이 0입니다
