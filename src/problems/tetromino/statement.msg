[title]
en: Tetromino
ko: 테트로미노

[statement.story]
en: A sheet is ruled into cells, each with a number. You lay one piece of four squares on it. Find
    the largest sum that the piece can cover.
ko: 칸마다 수가 하나씩 적힌 종이가 있습니다. 이 위에 정사각형 네 개로 된 조각 하나를 놓을 때, 조각이
    덮는 수의 합이 최대 얼마인지 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The sheet has N rows and M columns. A tetromino is four squares joined by their sides. There
    are five:\n
    \n   I        O      L      S      T
    \n   ####     ##     #.     #.     ###
    \n            ##     #.     ##     .#.
    \n                   ##     .#
rule ko: 종이는 N행 M열입니다. 테트로미노는 정사각형 네 개를 변끼리 이어 붙인 조각으로, 다음 다섯
    가지가 있습니다.\n
    \n   I        O      L      S      T
    \n   ####     ##     #.     #.     ###
    \n            ##     #.     ##     .#.
    \n                   ##     .#

[phase.place]
en: Place
ko: 놓기
rule en: Choose one piece. You may turn it by any multiple of 90° and mirror it. Lay it wholly on the
    sheet, so that it covers exactly four cells.
rule ko: 조각을 하나 고릅니다. 조각은 90°씩 돌려도 되고 뒤집어도 됩니다. 종이 밖으로 나가지 않고 정확히
    네 칸을 덮도록 놓습니다.

[phase.best]
en: Best
ko: 최댓값
rule en: A placement is worth the sum of the four numbers that it covers. The answer is the largest
    such sum, over all pieces and places.
rule ko: 조각이 덮은 네 칸의 수를 더합니다. 모든 조각과 모든 위치 가운데 가장 큰 합이 답입니다.

[statement.input]
en: The first line has N and M. Each of N lines then has the M numbers of a row, from the top.
ko: 첫 줄에 N과 M이 주어집니다. 이어지는 N개의 줄에 맨 위 행부터 각 행의 수 M개가 주어집니다.

[statement.limits]
en: 4 ≤ N, M ≤ 500\n
    Each number is from 1 to 1,000.
ko: 4 ≤ N, M ≤ 500\n
    각 칸의 수는 1 이상 1,000 이하입니다.

[statement.output]
en: Print the largest sum that one tetromino can cover.
ko: 테트로미노 하나가 덮는 수의 합의 최댓값을 출력합니다.

[statement.example]
en: A T turned upside down covers the 7, 8 and 5 of the third row and the 6 above them, which make
    26. No piece does better. One that covers the 9, the largest number, makes at most 18.
ko: T를 거꾸로 놓아 세 번째 행의 7, 8, 5와 그 위의 6을 덮으면 합이 26이고, 이보다 큰 합은 없습니다.
    가장 큰 수인 9를 덮도록 놓으면 합은 많아야 18입니다.

[statement.note]
en: Turning and mirroring give 19 forms. Either list them all and try each at every cell, under five
    million placements, or search paths of four cells from every cell and try the T apart, since it
    is no path. Unmark cells as the search returns: clearing a whole array for each start is far too
    slow. Test each form against the last row and column.
ko: 돌리고 뒤집으면 모양은 모두 19가지입니다. 이를 전부 적어 두고 모든 칸에 놓아 보면 500만 번이 안
    됩니다. 칸마다 길이 4인 경로를 DFS로 찾아도 되는데, T는 경로가 아니므로 따로 처리해야 합니다. 방문
    표시는 재귀에서 돌아올 때 지우세요. 시작 칸마다 배열 전체를 초기화하면 시간 초과가 납니다. 각 모양이
    마지막 행과 열에도 놓이는지 확인하세요.

[field.rows]
en: the number of rows N
ko: 행의 수 N

[field.columns]
en: the number of columns M
ko: 열의 수 M

[field.number]
en: a number on the sheet
ko: 종이에 적힌 수
