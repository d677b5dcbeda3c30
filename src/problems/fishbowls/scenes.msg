[panel.bowls]
en: Bowls, from the front
ko: 정면에서 본 어항

[look.fed]
en: a bowl that got a fish
ko: 물고기를 넣은 어항

[look.traded]
en: a bowl that gave or took fish
ko: 물고기를 주고받은 어항

[counter.gap]
en: fullest less emptiest
ko: 최대와 최소의 차

[caption.start]
en: {0} bowls are to differ by at most {1}.
ko: 어항 {0}개의 물고기 수 차를 {1} 이하로 만들어야 합니다.

[caption.add]
en: {0} {0|bowl|bowls} with the fewest fish {0|gets|get} one more.
ko: 물고기가 가장 적은 어항 {0}개에 한 마리씩 넣습니다.

[caption.roll]
en: Rolling stops at a height of {0}, with {1} {1|bowl|bowls} left beside the block.
ko: {0}층까지 말아 쌓으면 옆에 남는 어항이 {1}개라서 멈춥니다.

[caption.share]
en: Touching bowls pass on {0} fish in all.
ko: 맞닿은 어항끼리 모두 {0}마리를 주고받습니다.

[caption.no-share]
en: No fish moves.
ko: 옮겨 가는 물고기가 없습니다.

[caption.flatten]
en: The bowls are laid in a row again.
ko: 어항을 다시 한 줄로 놓습니다.

[caption.fold]
en: Folding leaves {0} rows of {1}.
ko: 접어 쌓으면 {1}개씩 {0}층이 됩니다.

[caption.go-on]
en: The bowls differ by {0}, and K is {1}. A tidying follows.
ko: 차는 {0}이고 K는 {1}입니다. 정리를 한 번 합니다.

[caption.done]
en: The bowls differ by {0}, which is within K = {1}.
ko: 차가 {0:으로} K = {1} 이하이므로 끝납니다.

[situation.several-emptiest]
en: several bowls had the fewest fish
ko: 물고기가 가장 적은 어항이 여럿인

[situation.exact-fit]
en: the last roll fitted exactly
ko: 마지막으로 만 덩어리가 바닥에 딱 맞은

[situation.long-tail]
en: two or more bowls were left beside the rolled block
ko: 말아 쌓은 덩어리 옆에 어항이 둘 이상 남은

[situation.tail-shares]
en: a bowl beside the rolled block gave or took fish
ko: 덩어리 옆에 남은 어항이 물고기를 주고받은

[situation.remainder]
en: a difference was not a multiple of 5
ko: 맞닿은 어항의 차가 5의 배수가 아닌

[situation.two-trades]
en: a bowl shared with two neighbours at once
ko: 한 어항이 둘 이상의 이웃과 동시에 주고받은

[situation.wide-fold]
en: folding left more than one column
ko: 접어 쌓은 열이 둘 이상인

[situation.folded-share]
en: fish moved between the folded bowls
ko: 접어 쌓은 뒤에도 물고기가 옮겨 간

[situation.tidy-at-start]
en: no tidying was needed
ko: 처음부터 정리할 필요가 없는

[situation.gap-is-k]
en: the bowls differed by exactly K
ko: 차가 정확히 K가 된

[situation.second-tidying]
en: one tidying was not enough
ko: 정리를 두 번 이상 한
