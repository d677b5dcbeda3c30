[quantity.points]
en: which points are on a curve
ko: 커브가 지나간 점

[quantity.end-x]
en: the x of the curve's end
ko: 커브 끝점의 x

[quantity.end-y]
en: the y of the curve's end
ko: 커브 끝점의 y

[quantity.squares]
en: the number of squares
ko: 정사각형의 개수
