[panel.sea]
en: Sea
ko: 바다

[look.shark]
en: the shark and its heading
ko: 상어와 그 방향

[look.fish]
en: a fish's number and heading
ko: 물고기의 번호와 방향

[look.turned]
en: a fish that had to turn
ko: 방향을 돌린 물고기

[look.passed-up]
en: a fish that the shark passed up
ko: 상어가 고르지 않은 물고기

[look.route]
en: the shark's way
ko: 상어가 간 길

[look.ahead]
en: the cells ahead of the shark
ko: 상어 앞의 칸

[counter.meals]
en: fish eaten
ko: 먹은 물고기

[counter.score]
en: score
ko: 점수

[caption.start]
en: Sixteen fish, one in each cell. What follows is the shark's best line of play.
ko: 칸마다 물고기가 한 마리씩 있습니다. 점수가 가장 높은 진행을 따라가 봅니다.

[caption.start-given]
en: Sixteen fish, one in each cell. What follows is the other side's line, played by these rules.
ko: 칸마다 물고기가 한 마리씩 있습니다. 반대쪽과 같은 칸을 고르면서 이쪽 규칙을 적용해 봅니다.

[word.cell]
en: ({0},{1})
ko: ({0},{1})

[caption.hunt-given]
en: The shark goes {0} {0|cell|cells} {1} to fish {2}, and heads {3}.
ko: 상어가 {1} 방향으로 {0}칸 가서 {2}번을 먹고 {3} 방향을 봅니다.

[caption.refused]
en: By these rules the shark does not hunt at ({0}, {1}) now, so the line ends. Over all other lines
    they answer {2}.
ko: 이쪽 규칙에서는 상어가 지금 ({0}, {1}) 칸으로 가지 않습니다. 나머지 경우에서 찾은 답은 {2}입니다.

[caption.end-given]
en: The shark can reach no fish, so this line ends. Over all lines, these rules answer {0}.
ko: 먹을 수 있는 물고기가 없어 여기서 끝납니다. 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[caption.end-early]
en: The line ends here, though the shark could go on. Over all lines, these rules answer {0}.
ko: 상어가 더 먹을 수 있지만 정해 둔 순서는 여기까지입니다. 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[caption.enter]
en: The shark eats fish {0} at the top left, and heads {1}.
ko: 상어가 왼쪽 위의 {0}번 물고기를 먹고 {1} 방향을 봅니다.

[caption.swim]
en: The fish swim in order of number. {0} of them {0|has|have} to turn.
ko: 물고기가 번호 순서대로 움직입니다. {0}마리는 막혀서 방향을 돌립니다.

[caption.swim-straight]
en: The fish swim in order of number. None has to turn.
ko: 물고기가 번호 순서대로 움직입니다. 방향을 돌리는 물고기는 없습니다.

[caption.swim-nobody]
en: No fish is left to swim.
ko: 움직일 물고기가 남아 있지 않습니다.

[obstacle.edge]
en: the edge
ko: 경계

[obstacle.shark]
en: the shark
ko: 상어

[obstacle.both]
en: the edge and the shark
ko: 경계와 상어

[obstacle.empty]
en: an empty cell
ko: 빈칸

[detail.moves]
en: Fish {0} swims {1} to the empty ({2}, {3}).
ko: {0}번: {1} 방향의 빈칸 ({2}, {3})에 들어갑니다.

[detail.swaps]
en: Fish {0} swims {1} to ({2}, {3}), and swaps with {4}.
ko: {0}번: {1} 방향 ({2}, {3})의 {4}번과 자리를 바꿉니다.

[detail.turns-moves]
en: Fish {0}{1} meets {2}, turns {3} to the empty ({4}, {5}).
ko: {0}번 {1}: {2}에 막혀 {3} 방향의 빈칸 ({4}, {5})에 들어갑니다.

[detail.turns-swaps]
en: Fish {0}{1} meets {2}, turns {3} to ({4}, {5}), and swaps with {6}.
ko: {0}번 {1}: {2}에 막혀 {3} 방향 ({4}, {5})의 {6}번과 자리를 바꿉니다.

[detail.stuck]
en: Fish {0}{1} finds no way, and stays.
ko: {0}번 {1}: 갈 곳이 없어 제자리에 있습니다.

[caption.hunt-only]
en: The shark goes {0} {0|cell|cells} {1} to fish {2}, its only choice, and heads {3}.
ko: 상어가 {1} 방향으로 {0}칸 가서 유일한 먹이인 {2}번을 먹고 {3} 방향을 봅니다.

[caption.hunt-best]
en: The shark goes {0} {0|cell|cells} {1} to fish {2}, the best of {4} choices, and heads {3}.
ko: 상어가 {1} 방향으로 {0}칸 가서 {4}마리 중 가장 유리한 {2}번을 먹고 {3} 방향을 봅니다.

[detail.taken]
en: Fish {0} at ({1}, {2}) leads to a final score of {3}: taken.
ko: ({1}, {2})의 {0}번: 최종 {3}점까지 얻을 수 있어 선택합니다.

[detail.passed-up]
en: Fish {0} at ({1}, {2}) would lead to {3} at best.
ko: ({1}, {2})의 {0}번: 잘해야 최종 {3}점입니다.

[caption.end-edge]
en: The shark heads {0} and faces the edge, so the game ends. The answer is {1}.
ko: 상어가 보는 {0} 방향이 격자 밖이라 끝납니다. 답은 {1}입니다.

[caption.end-no-fish]
en: The shark heads {0} and can reach no fish, so the game ends. The answer is {1}.
ko: 상어가 보는 {0} 방향에 먹을 수 있는 물고기가 없어 끝납니다. 답은 {1}입니다.

[situation.shark-blocks]
en: the shark stood in a fish's way
ko: 물고기가 상어에 막힌

[situation.edge-and-shark]
en: a fish turned away from both the edge and the shark
ko: 한 물고기가 경계와 상어에 모두 막힌

[situation.six-turns]
en: a fish had to turn six times
ko: 물고기가 여섯 번 돌아야 했던

[situation.heading-wraps]
en: a fish turned from heading 8 to heading 1
ko: 물고기의 방향이 8에서 1로 넘어간

[situation.empty-cell]
en: a fish swam into an empty cell
ko: 물고기가 빈칸으로 움직인

[situation.cell-left]
en: a fish swam into the cell that the shark had just left
ko: 상어가 방금 떠난 칸으로 물고기가 움직인

[situation.choice]
en: the shark had a choice, so that the search had to restore the sea
ko: 먹이가 여럿이라 탐색 중에 상태를 되돌려야 하는

[situation.three-choices]
en: the shark had three fish to choose from
ko: 상어가 고를 수 있는 물고기가 세 마리인

[situation.fish-beyond-gap]
en: a fish lay ahead of the shark beyond an empty cell
ko: 상어 앞의 빈칸 너머에 물고기가 있는

[situation.only-gaps]
en: a game ended with only empty cells ahead of the shark
ko: 상어 앞에 빈칸만 남아 끝난

[situation.later-choice]
en: the best line passed over a fish
ko: 가까운 물고기를 지나쳐야 최선인

[situation.stops-short]
en: the best line stopped short of the farthest fish
ko: 가장 먼 물고기보다 앞에서 멈춰야 최선인

[situation.passes-gap]
en: the best line passed over an empty cell
ko: 빈칸을 지나가야 최선인

[situation.three-cells]
en: the best line had a move of three cells
ko: 상어가 세 칸을 가야 최선인

[situation.smaller-prey]
en: the best line passed up a higher number
ko: 번호가 더 큰 물고기를 포기해야 최선인

[situation.eats-one]
en: the shark hunted fish 1 on the best line
ko: 최선의 진행에서 1번 물고기를 사냥한

[situation.eats-sixteen]
en: the shark hunted fish 16 on the best line
ko: 최선의 진행에서 16번 물고기를 사냥한

[situation.one-meal]
en: the shark ate only the first fish
ko: 상어가 첫 물고기만 먹고 끝난

[situation.long-hunt]
en: the shark ate ten fish or more
ko: 상어가 열 마리 이상 먹은

[situation.all-eaten]
en: the shark ate all sixteen fish
ko: 상어가 열여섯 마리를 모두 먹은
