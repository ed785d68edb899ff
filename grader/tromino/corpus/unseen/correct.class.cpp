#include <iomanip>
#include <iostream>
#include <vector>

class Floor
{
  public:
    explicit Floor(int side) : side_(side), cells_(side, std::vector<int>(side, 0))
    {
    }

    void tile(int row, int col)
    {
        split(0, side_, 0, side_, row, col);
    }

    void print() const
    {
        for (const auto &line : cells_) {
            for (int v : line)
                std::cout << std::setw(5) << v << ' ';
            std::cout << std::endl;
        }
    }

  private:
    // Half-open ranges [top, bottom) and [left, right).
    void split(int top, int bottom, int left, int right, int row, int col)
    {
        if (bottom - top < 2 || right - left < 2)
            return;
        const int midRow = top + (bottom - top) / 2;
        const int midCol = left + (right - left) / 2;
        const int id = ++last_;
        auto visit = [&](int t, int b, int l, int r, int nearRow, int nearCol) {
            if (t <= row && row < b && l <= col && col < r) {
                split(t, b, l, r, row, col);
            } else {
                split(t, b, l, r, nearRow, nearCol);
                cells_[nearRow][nearCol] = id;
            }
        };
        visit(top, midRow, midCol, right, midRow - 1, midCol);
        visit(top, midRow, left, midCol, midRow - 1, midCol - 1);
        visit(midRow, bottom, left, midCol, midRow, midCol - 1);
        visit(midRow, bottom, midCol, right, midRow, midCol);
    }

    int side_;
    int last_ = 0;
    std::vector<std::vector<int>> cells_;
};

int main()
{
    int k = 0, r = 1, c = 1;
    std::cin >> k >> r >> c;
    Floor room(1 << k);
    room.tile(r - 1, c - 1);
    room.print();
    return 0;
}
