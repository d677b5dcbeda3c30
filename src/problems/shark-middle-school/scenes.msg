[panel.grid]
en: Blocks
ko: 블록

[look.black]
en: black
ko: 검은색 블록

[look.rainbow]
en: rainbow
ko: 무지개 블록

[look.colour-1]
en: colour 1
ko: 1번 색

[look.colour-2]
en: colour 2
ko: 2번 색

[look.colour-3]
en: colour 3
ko: 3번 색

[look.colour-4]
en: colour 4
ko: 4번 색

[look.colour-5]
en: colour 5
ko: 5번 색

[look.group]
en: the chosen group
ko: 고른 그룹

[look.anchor]
en: its anchor
ko: 기준 블록

[counter.score]
en: score
ko: 점수

[caption.start]
en: Every cell has a block. 0 is a rainbow block, which joins any colour.
ko: 모든 칸에 블록이 있습니다. 0은 어느 색과도 이어지는 무지개 블록입니다.

[caption.choose]
en: The chosen group has {0} {0|block|blocks}, {1} of them rainbow, and its anchor at ({2}, {3}).
ko: 블록 {0}개 중 무지개가 {1}개이고 기준 블록이 ({2}, {3})인 그룹을 고릅니다.

[detail.rival]
en: The next best has {0} {0|block|blocks}, {1} of them rainbow, and its anchor at ({2}, {3}).
ko: 다음 순위는 블록 {0}개 중 무지개가 {1}개이고 기준 블록이 ({2}, {3})인 그룹입니다.

[detail.only]
en: There is no other group.
ko: 다른 그룹은 없습니다.

[caption.over]
en: No group is left, so the game ends with {0} {0|point|points}.
ko: 남은 그룹이 없어 {0}점으로 게임이 끝납니다.

[caption.remove]
en: Removing {0} {0|block|blocks} brings the score to {1}.
ko: 블록 {0}개를 없애 {1}점이 됩니다.

[caption.fall]
en: {0} {0|block falls|blocks fall}.
ko: 블록 {0}개가 떨어집니다.

[caption.still]
en: No block falls.
ko: 떨어지는 블록이 없습니다.

[caption.turn]
en: The whole grid makes a quarter turn.
ko: 격자 전체가 90도 돕니다.

[situation.no-group]
en: there was no group from the start
ko: 처음부터 그룹이 없는

[situation.lone-block]
en: an ordinary block stood alone
ko: 혼자 떨어져 있는 일반 블록이 있는

[situation.shared-rainbow]
en: a rainbow block was in two groups
ko: 무지개 블록이 두 그룹에 함께 속한

[situation.rainbows-decide]
en: the number of rainbow blocks broke a tie
ko: 무지개 블록의 수로 그룹이 정해진

[situation.row-decides]
en: the anchor's row broke a tie
ko: 기준 블록의 행으로 그룹이 정해진

[situation.column-decides]
en: the anchor's column broke a tie
ko: 기준 블록의 열로 그룹이 정해진

[situation.rainbow-first]
en: the chosen group had a rainbow block before its anchor
ko: 고른 그룹에 기준 블록보다 앞선 무지개 블록이 있는

[situation.second-round]
en: two or more groups were removed
ko: 그룹을 두 번 이상 없앤

[situation.first-fall]
en: a block fell before the turn
ko: 회전하기 전에 블록이 떨어진

[situation.black-in-air]
en: a black block hung in mid-air
ko: 검은색 블록이 공중에 떠 있는

[situation.second-fall]
en: a block fell after the turn
ko: 회전한 뒤에 블록이 떨어진
