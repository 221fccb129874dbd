#include <bits/stdc++.h>
#define int long long
#define rep(i,n) for(int i=0;i<(n);++i)
using namespace std;
struct Base { int id = 3; };
class Board : public Base {
    vector<string> rows;
    static int count;
public:
    Board(int n) : rows(n, string(n, '.')) {}
    ~Board() { rows.clear(); }
    void put(int r, int c);
    bool operator<(const Board &o) const { return id < o.id; }
};
void Board::put(int r, int c) { rows[r][c] = 'Q'; }
template <class T> T twice(T x) { return x + x; }
constexpr int square(int x) { return x * x; }
map<string, vector<int>> seen;
signed main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    int grid[n][n];
    vector<vector<bool>> used(n, vector<bool>(n));
    rep(i, n) grid[i][i] = square(i);
    Board b(n);
    b.put(0, 1);
    set<pair<int, char>> s = {{1, 'a'}};
    stack<int> st; queue<string> q; priority_queue<int> pq;
    st.push(1); q.push("x"); pq.push(twice(4));
    tuple<int, double, string> t{1, 2.5, "z"};
    auto up = make_unique<Base>();
    optional<int> o = 4;
    bitset<3> bits(5);
    array<int, 2> ar = {8, 9};
    int *h = new int[n];
    h[0] = 5;
    auto f = [&](int x) {
        int y = x + n;
        return y;
    };
    seen["a"].push_back(f(1));
    for (auto &[key, values] : seen)
        cout << key << values[0] << "\n";
    delete[] h; h = nullptr;
    try { throw 1; } catch (...) { n = 0; }
    while (cin >> n) {}
    string last = "done";
}
