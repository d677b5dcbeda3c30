[panel.laboratory]
en: Laboratory
ko: 연구소

[look.wall]
en: a wall
ko: 벽

[look.new-wall]
en: a new wall
ko: 새로 세운 벽

[look.virus]
en: a virus
ko: 바이러스

[look.infected]
en: a cell that a virus spread to
ko: 바이러스가 퍼진 칸

[look.safe]
en: a cell that counts as safe
ko: 안전한 칸으로 센 곳

[look.refused]
en: a wall that these rules do not try
ko: 이 규칙에서는 세우지 않는 벽

[word.cell]
en: ({0},{1})
ko: ({0},{1})

[word.stop]
en: no more walls
ko: 그만 세우기

[caption.start]
en: There are {0} empty cells. Of all choices of walls, this is one that keeps the most safe.
ko: 빈칸은 {0}개입니다. 벽을 세우는 모든 방법 가운데 안전한 칸이 가장 많이 남는 것을 보여 줍니다.

[caption.start-given]
en: There are {0} empty cells. This is one choice of walls.
ko: 빈칸은 {0}개입니다. 벽을 세우는 방법 하나를 따라가 봅니다.

[caption.build]
en: Wall {0} goes on ({1},{2}).
ko: {1}행 {2}열에 {0}번 벽을 세웁니다.

[caption.refused]
en: These rules do not try a wall on ({0},{1}) here. Their own best choice gives {2}.
ko: 이 규칙에서는 여기서 {0}행 {1}열에 벽을 세우지 않습니다. 이 규칙으로 구한 답은 {2}입니다.

[caption.stop]
en: Building stops with {0} new {0|wall|walls}.
ko: 새 벽이 {0}개인 채로 벽 세우기를 끝냅니다.

[caption.stop-refused]
en: Building cannot stop with {0} new {0|wall|walls}, as three are needed. The best three give {1}.
ko: 벽은 꼭 세 개를 세워야 하므로 {0}개에서 멈출 수 없습니다. 세 개를 세울 때의 답은 {1}입니다.

[caption.spread]
en: The viruses spread to {0} empty {0|cell|cells}.
ko: 바이러스가 빈칸 {0}개로 퍼집니다.

[caption.no-spread]
en: The viruses spread nowhere.
ko: 바이러스가 어디로도 퍼지지 못합니다.

[caption.count]
en: {0} {0|cell is|cells are} safe, and no choice of walls keeps more.
ko: 안전한 칸은 {0}개이고, 벽을 달리 세워도 이보다 많이 남지 않습니다.

[caption.count-given]
en: These walls keep {0} {0|cell|cells} safe. The best choice keeps {1}.
ko: 이렇게 세우면 안전한 칸은 {0}개입니다. 가장 잘 세우면 {1}개입니다.

[caption.unfinished]
en: Three walls were not built, so nothing is counted. The answer is {0}.
ko: 벽 세 개를 다 세우지 못해 칸을 세지 않습니다. 답은 {0}입니다.

[situation.three-empty-cells]
en: there were only three empty cells
ko: 빈칸이 세 개뿐인

[situation.spare-wall]
en: a new wall held back no virus
ko: 바이러스를 막지 않는 벽까지 세워야 하는

[situation.wall-further-left]
en: a lower new wall stood left of a higher one
ko: 아래쪽 새 벽이 위쪽 새 벽보다 왼쪽에 있는

[situation.wall-on-last-cell]
en: the last empty cell got a wall
ko: 마지막 빈칸에 벽을 세운

[situation.wall-apart]
en: a new wall was beside neither a virus nor an old wall
ko: 바이러스와도 원래 벽과도 맞닿지 않은 칸에 벽을 세운

[situation.no-spread]
en: no virus could spread
ko: 바이러스가 전혀 퍼지지 못한

[situation.long-spread]
en: a virus spread two or more cells
ko: 바이러스가 두 칸 이상 퍼진

[situation.separate-viruses]
en: the viruses ended in separate regions
ko: 바이러스가 여러 구역으로 나뉘어 남은

[situation.diagonal-gap]
en: a safe cell touched a virus at a corner
ko: 안전한 칸이 바이러스와 대각선으로 맞닿은

[situation.several-regions]
en: the safe cells were in several regions
ko: 안전한 칸이 여러 구역으로 나뉜

[situation.none-safe]
en: no cell could be kept safe
ko: 안전한 칸을 하나도 남길 수 없는
