// dijkstra.js in C++. Usage: dijkstra FRICTION.raw WIDTH HEIGHT MOVES ROW COL TOTALS.raw. Prints the search's milliseconds.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Entry {
  double key;
  int cell;
};

const int PAD = 2;
const int MOVES[16][2] = {{-1, 0},  {0, -1}, {0, 1},   {1, 0},  {-1, -1}, {-1, 1}, {1, -1}, {1, 1},
                          {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2},  {1, 2},  {2, -1}, {2, 1}};

std::vector<double> search(const std::vector<float>& friction, int stride, int moves, int source) {
  int offsets[16], firsts[16];
  double weights[16];
  for (int move = 0; move < moves; move++) {
    auto [r, c] = MOVES[move];
    offsets[move] = r * stride + c;
    firsts[move] = r / 2 * stride + c / 2;
    weights[move] = std::hypot(r, c) / (move < 8 ? 2 : 4);
  }
  std::vector<double> totals(friction.size(), INFINITY);
  std::vector<Entry> heap(1 << 16);
  size_t size = 1;
  totals[source] = 0;
  heap[0] = {0, source};
  while (size > 0) {
    const auto [total, cell] = heap[0];
    const Entry last = heap[--size];
    size_t hole = 0;
    for (size_t child = 1; child < size; child = 2 * hole + 1) {
      child += heap[child + 1].key < heap[child].key;
      if (heap[child].key >= last.key) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
    if (total > totals[cell]) continue;

    if (size + 16 > heap.size()) heap.resize(2 * heap.size());
    const double here = friction[cell];
    for (int move = 0; move < moves; move++) {
      const int next = cell + offsets[move];
      double sum = here + friction[next];
      if (move >= 8) sum += double(friction[cell + firsts[move]]) + friction[next - firsts[move]];
      const double offer = total + sum * weights[move];
      if (!(offer < totals[next])) continue;
      totals[next] = offer;
      for (hole = size++; hole > 0 && heap[(hole - 1) / 2].key > offer; hole = (hole - 1) / 2) heap[hole] = heap[(hole - 1) / 2];
      heap[hole] = {offer, next};
    }
  }
  return totals;
}

int main(int, char** argv) {
  const int width = atoi(argv[2]), height = atoi(argv[3]), stride = width + 2 * PAD;
  const auto indexOf = [&](int row, int col) { return (row + PAD) * stride + col + PAD; };
  std::vector<float> friction(size_t(stride) * (height + 2 * PAD), NAN);
  FILE* in = fopen(argv[1], "rb");
  for (int row = 0; row < height; row++) {
    if (fread(&friction[indexOf(row, 0)], 4, width, in) != size_t(width)) return 1;
  }
  const auto start = std::chrono::steady_clock::now();
  const auto totals = search(friction, stride, atoi(argv[4]), indexOf(atoi(argv[5]), atoi(argv[6])));
  printf("%f\n", std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
  FILE* out = fopen(argv[7], "wb");
  for (int row = 0; row < height; row++) fwrite(&totals[indexOf(row, 0)], 8, width, out);
  return fclose(out);
}
