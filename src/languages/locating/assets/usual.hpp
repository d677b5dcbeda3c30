/* The part of the C++ library that most solutions keep to. Precompiled, it loads in half the time
 * of the whole library, and in a third of the time that <iostream> takes to parse. */
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
