[panel.sheet]
en: Sheet
ko: 종이

[look.piece]
en: the best place for this piece
ko: 이 조각을 놓기에 가장 좋은 자리

[look.twice]
en: a cell that is added twice
ko: 두 번 더한 칸

[look.best]
en: the best place of all
ko: 합이 가장 큰 자리

[counter.best]
en: best so far
ko: 지금까지의 최댓값

[caption.start]
en: The sheet is {0} by {1}. Each of the five pieces is tried in turn.
ko: {0}행 {1}열 종이에 다섯 조각을 차례로 놓아 봅니다.

[caption.better]
en: The {0} covers at most {1}, which is the best so far.
ko: {0} 조각으로 얻는 합은 최대 {1:으로}, 지금까지 가장 큽니다.

[caption.no-better]
en: The {0} covers at most {1}, which does not beat {2}.
ko: {0} 조각으로 얻는 합은 최대 {1:으로}, 앞서 찾은 {2:을} 넘지 못합니다.

[caption.no-place]
en: The {0} is not placed anywhere.
ko: {0} 조각은 어디에도 놓지 않습니다.

[caption.best]
en: The {0} gives the largest sum, {1}.
ko: {0} 조각을 놓을 때 합이 {1:으로} 가장 큽니다.

[detail.sum]
en: {1} + {2} + {3} + {4} = {0}
ko: {1} + {2} + {3} + {4} = {0}

[detail.sum-of-five]
en: {1} + {2} + {3} + {4} + {5} = {0}
ko: {1} + {2} + {3} + {4} + {5} = {0}

[situation.best-i]
en: the best piece was the I
ko: I 조각의 합이 가장 큰

[situation.best-o]
en: the best piece was the O
ko: O 조각의 합이 가장 큰

[situation.best-l]
en: the best piece was the L
ko: L 조각의 합이 가장 큰

[situation.best-s]
en: the best piece was the S
ko: S 조각의 합이 가장 큰

[situation.best-t]
en: the best piece was the T
ko: T 조각의 합이 가장 큰

[situation.turned]
en: the best piece was turned
ko: 조각을 돌려 놓아 최댓값을 얻은

[situation.mirrored]
en: the best piece was mirrored
ko: 조각을 뒤집어 놓아 최댓값을 얻은

[situation.near-edge]
en: the best piece lay in the first row or column
ko: 가장 좋은 자리가 첫 행이나 첫 열에 걸친

[situation.far-edge]
en: the best piece lay in the last row or column
ko: 가장 좋은 자리가 마지막 행이나 마지막 열에 걸친

[situation.t-along-edge]
en: the best piece was a T with its long side on an edge
ko: T의 긴 변을 가장자리에 붙여 최댓값을 얻은

[situation.oblong]
en: the sheet was not square
ko: 행과 열의 수가 다른

[situation.largest-left-out]
en: the best piece left a largest number uncovered
ko: 가장 큰 수가 가장 좋은 자리 밖에 있는
