[panel.sea]
en: Sea
ko: 격자

[look.shark]
en: the shark
ko: 상어

[look.fish]
en: fish: how many, and their heading
ko: 물고기의 마릿수와 방향

[look.scent]
en: scent, with the round that left it
ko: 냄새와 그 냄새가 생긴 라운드

[look.copied]
en: copied fish
ko: 복제되는 물고기

[look.eaten]
en: fish just eaten
ko: 방금 먹힌 물고기

[look.faded]
en: scent that has just faded
ko: 방금 사라진 냄새

[look.route]
en: the shark's route
ko: 상어의 경로

[look.tied]
en: a route that eats as many
ko: 먹는 수가 같은 경로

[counter.fish]
en: fish
ko: 물고기

[counter.copies]
en: copies to come
ko: 복제 대기

[word.first]
en: first
ko: 첫 번째

[word.last]
en: last
ko: 마지막

[obstacles.edge]
en: the edge
ko: 벽

[obstacles.shark]
en: the shark
ko: 상어

[obstacles.scent]
en: scent
ko: 냄새

[obstacles.edge-shark]
en: the edge and the shark
ko: 벽과 상어

[obstacles.edge-scent]
en: the edge and scent
ko: 벽과 냄새

[obstacles.shark-scent]
en: the shark and scent
ko: 상어와 냄새

[obstacles.all]
en: the edge, the shark and scent
ko: 벽, 상어, 냄새

[caption.start]
en: The sea holds {0} fish, and the shark is at {1}.
ko: 물고기는 {0}마리이고, 상어는 {1}에 있습니다.

[caption.copy]
en: {0} fish {0|is|are} copied, to appear at the end of the round.
ko: 물고기 {0}마리를 복제합니다. 복제된 물고기는 라운드 끝에 나타납니다.

[caption.swim-freely]
en: Nothing is in the way, so every fish swims one cell.
ko: 막는 것이 없어 모든 물고기가 한 칸씩 이동합니다.

[caption.swim-turning]
en: Every fish swims one cell. Those that are blocked turn first.
ko: 모든 물고기가 한 칸씩 이동합니다. 앞이 막힌 물고기는 먼저 방향을 돌립니다.

[caption.swim-stuck]
en: Fish swim one cell if they can, but some have nowhere to go.
ko: 물고기가 한 칸씩 이동하지만, 갈 곳이 없는 물고기도 있습니다.

[detail.turned]
en: Fish {1} at {0}: blocked by {2}, turned to {3}, now at {4}.
ko: {0}의 {1} 물고기: {2}에 막혀 {3} 방향으로 돌아 {4}에 도착합니다.

[detail.stuck]
en: Fish {1} at {0}: shut in by {2}.
ko: {0}의 {1} 물고기: {2}에 막혀 갈 곳이 없습니다.

[caption.hunt]
en: The shark takes {0}, the only route worth as many as {1} fish.
ko: 상어가 {0} 경로로 갑니다. {1}마리로 가장 많이 먹는 유일한 경로입니다.

[caption.hunt-tie]
en: The shark takes {0}, the {3} of {2} routes that are worth {1} fish.
ko: 상어가 {0} 경로로 갑니다. {1}마리를 먹는 경로 {2}개 중 사전순 {3}입니다.

[caption.hunt-nothing]
en: No route is worth any fish, so the shark takes the {1} one, {0}.
ko: 어느 경로로도 먹을 물고기가 없어 사전순 {1}인 {0} 경로로 갑니다.

[caption.hunt-stays]
en: No route is worth any fish, and the shark stays put.
ko: 어느 경로로도 먹을 물고기가 없어 상어가 제자리에 머뭅니다.

[detail.copies-match]
en: The copies to come are of the fish as they are now, after the swim.
ko: 나중에 나타날 복제본이 이동을 마친 지금의 물고기와 같습니다.

[detail.eaten]
en: It eats {1} fish at {0}, which leaves scent.
ko: {0}에서 {1}마리를 먹고, 그 칸에 냄새가 남습니다.

[detail.tied]
en: Tied: {0}{1}{2}{3}{4}{5}{6}{7}
ko: 동점인 경로: {0}{1}{2}{3}{4}{5}{6}{7}

[caption.fade-none]
en: No scent is old enough to fade.
ko: 사라질 만큼 오래된 냄새가 없습니다.

[caption.fade]
en: The scent left in round {0} fades.
ko: {0}라운드에 생긴 냄새가 사라집니다.

[detail.faded]
en: {0} has no scent now.
ko: {0}에는 이제 냄새가 없습니다.

[caption.appear]
en: The copies appear: {1} left + {0} copied = {2} fish.
ko: 복제된 물고기가 나타납니다. 남은 {1}마리에 {0}마리를 더해 {2}마리입니다.

[situation.shared-start]
en: several fish started in one cell
ko: 물고기 여러 마리가 한 칸에서 시작한

[situation.twins]
en: two fish started with the same cell and heading
ko: 칸과 방향이 모두 같은 물고기가 입력에 있는

[situation.starts-on-shark]
en: a fish started in the shark's cell
ko: 물고기가 상어와 같은 칸에서 시작한

[situation.edge-blocks]
en: the edge blocked a fish
ko: 물고기가 벽에 막힌

[situation.shark-blocks]
en: the shark blocked a fish
ko: 물고기가 상어에 막힌

[situation.scent-blocks]
en: scent blocked a fish
ko: 물고기가 냄새에 막힌

[situation.old-scent-blocks]
en: scent from two rounds before blocked a fish
ko: 물고기가 두 라운드 전에 생긴 냄새에 막힌

[situation.heading-wraps]
en: a fish turned from heading 1 on to heading 8
ko: 물고기가 1번 방향을 지나 8번 방향으로 돈

[situation.seven-turns]
en: only a fish's eighth heading was free
ko: 물고기가 일곱 번 돌고서야 길을 찾은

[situation.stuck]
en: a fish could not move
ko: 물고기가 움직이지 못한

[situation.fish-merge]
en: fish of different headings came to share a cell and a heading
ko: 방향이 다르던 물고기가 같은 칸, 같은 방향이 된

[situation.routes-tie]
en: several routes tied for the most fish
ko: 가장 많이 먹는 경로가 여럿인

[situation.nothing-to-eat]
en: no route had any fish
ko: 어느 경로에도 물고기가 없는

[situation.big-meal]
en: the shark ate several fish in one cell
ko: 상어가 한 칸에서 여러 마리를 먹은

[situation.meal-entered-twice]
en: the shark came back to a cell where it had just eaten
ko: 상어가 방금 먹은 칸에 다시 들어간

[situation.back-to-start]
en: the shark stepped back into its starting cell
ko: 상어가 출발 칸으로 되돌아온

[situation.meal-at-start]
en: the shark ate fish in its starting cell
ko: 상어가 출발 칸의 물고기를 먹은

[situation.left-at-start]
en: the shark left fish behind in its starting cell
ko: 상어가 출발 칸에 물고기를 남겨 두고 떠난

[situation.scent-renewed]
en: the shark ate in a cell that was still scented
ko: 냄새가 남아 있는 칸에서 상어가 또 먹은

[situation.scent-fades]
en: scent faded
ko: 냄새가 사라진

[situation.appears-on-shark]
en: a copy appeared in the shark's cell
ko: 복제된 물고기가 상어 칸에 나타난

[situation.appears-on-scent]
en: a copy appeared in a scented cell
ko: 복제된 물고기가 냄새 있는 칸에 나타난

[situation.crowd]
en: a cell held more than 127 fish
ko: 한 칸의 물고기가 127마리를 넘은

[situation.multitude]
en: a cell held more than 32,767 fish
ko: 한 칸의 물고기가 32,767마리를 넘은
