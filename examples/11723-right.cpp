// A right solution to 11723. Without the first two lines of main it would be too slow.
#include <bitset>
#include <iostream>
#include <string>

int main()
{
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    std::bitset<21> set;
    int commands;
    std::cin >> commands;
    for (std::string command; commands-- && std::cin >> command;) {
        int x;
        if (command == "all")
            set.set();
        else if (command == "empty")
            set.reset();
        else if (std::cin >> x && command == "check")
            std::cout << (set[x] ? "1\n" : "0\n");
        else
            set[x] = command == "add" || (command == "toggle" && !set[x]);
    }
}
