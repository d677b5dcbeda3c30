[panel.map]
en: Map
ko: 지도

[panel.net]
en: Die
ko: 주사위 전개도

[look.die]
en: the die, with its top number
ko: 주사위와 윗면의 수

[look.copied]
en: the cell and the face that touch
ko: 맞닿은 칸과 면

[look.printed]
en: the face that is printed
ko: 출력하는 면

[look.refused]
en: stopped by the edge
ko: 가장자리에 막힘

[counter.row]
en: row
ko: 행

[counter.column]
en: column
ko: 열

[word.east]
en: east
ko: 동쪽

[word.west]
en: west
ko: 서쪽

[word.north]
en: north
ko: 북쪽

[word.south]
en: south
ko: 남쪽

[caption.start]
en: The die starts in row {0}, column {1}, with {2} {2|command|commands} to come.
ko: 주사위는 {0}행 {1}열에서 출발해 명령 {2}개를 수행합니다.

[caption.edge]
en: Command {0} ({1}) would take the die off the map, so it is ignored.
ko: 명령 {0:은} 주사위를 {1} 지도 밖으로 내보내므로 무시합니다.

[caption.roll]
en: Command {0} rolls the die {1}, to ({2}, {3}).
ko: 명령 {0}에 따라 {1:으로} 굴러 ({2}, {3})에 놓입니다.

[detail.turned]
en: The top's {0} now faces {1}. The {2} face's {3} comes up, and the {1} face's {4} goes down.
ko: 윗면의 {0:은} {1:을} 향하고, {2} 면의 {3:이} 위로, {1} 면의 {4:이} 바닥으로 갑니다.

[detail.off-map]
en: The die is off the map.
ko: 주사위가 지도 밖에 있습니다.

[caption.take]
en: The cell held {0}, so that replaces the bottom face's {1}. The cell now holds {2}.
ko: 칸에 {0:이} 있어 바닥면이 {1}에서 {0:으로} 바뀝니다. 칸은 이제 {2}입니다.

[caption.stamp]
en: The cell held 0, so it takes the bottom face's {0}. That face now holds {1}.
ko: 칸이 0이므로 바닥면의 {0:을} 칸에 복사합니다. 바닥면은 이제 {1}입니다.

[caption.no-stamp]
en: The cell stays 0, though the bottom face held {0}.
ko: 바닥면이 {0}인데도 칸은 0으로 남습니다.

[caption.print]
en: The top face is printed: {0}.
ko: 윗면의 {0:을} 출력합니다.

[caption.print-other]
en: {0} is printed, though the top face holds {1}.
ko: 윗면은 {1}인데 {0:을} 출력합니다.

[situation.east-edge]
en: a command was ignored at the east edge
ko: 동쪽 끝에서 명령이 무시된

[situation.west-edge]
en: a command was ignored at the west edge
ko: 서쪽 끝에서 명령이 무시된

[situation.north-edge]
en: a command was ignored at the north edge
ko: 북쪽 끝에서 명령이 무시된

[situation.south-edge]
en: a command was ignored at the south edge
ko: 남쪽 끝에서 명령이 무시된

[situation.roll-east]
en: the die rolled east with a number on it
ko: 수가 적힌 주사위가 동쪽으로 구른

[situation.roll-west]
en: the die rolled west with a number on it
ko: 수가 적힌 주사위가 서쪽으로 구른

[situation.roll-north]
en: the die rolled north with a number on it
ko: 수가 적힌 주사위가 북쪽으로 구른

[situation.roll-south]
en: the die rolled south with a number on it
ko: 수가 적힌 주사위가 남쪽으로 구른

[situation.oblong-map]
en: the map was not square
ko: 지도가 정사각형이 아닌

[situation.off-diagonal]
en: the starting row and column differed
ko: 시작 위치의 행과 열이 서로 다른

[situation.roll-after-ignored]
en: the die rolled on after an ignored command
ko: 무시된 명령 뒤에 주사위가 다시 구른

[situation.both-axes]
en: a numbered die rolled both along a row and along a column
ko: 수가 적힌 주사위가 가로와 세로로 모두 구른

[situation.first-line]
en: the die rolled into row 0 or column 0
ko: 주사위가 0행이나 0열로 들어간

[situation.last-line]
en: the die rolled into the last row or column
ko: 주사위가 마지막 행이나 열로 들어간

[situation.take]
en: the die took a cell's number
ko: 주사위가 칸의 수를 가져간

[situation.overwrite]
en: a cell's number replaced another on the bottom face
ko: 칸의 수가 바닥면에 있던 수를 덮어쓴

[situation.stamp]
en: the die stamped a number on a cell
ko: 바닥면의 수가 칸에 복사된

[situation.back-on-cleared]
en: the die came back to a cell that it had cleared
ko: 0으로 만든 칸에 주사위가 다시 온

[situation.take-stamped]
en: the die took a number that it had stamped
ko: 칸에 복사했던 수를 주사위가 다시 가져간

[situation.number-on-top]
en: a number other than 0 came to the top
ko: 0이 아닌 수가 윗면에 올라온

[situation.no-output]
en: every command was ignored
ko: 모든 명령이 무시된
