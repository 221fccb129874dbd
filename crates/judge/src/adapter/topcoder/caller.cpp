// Contestants redefine this.
#undef int
#include <cstdio>
#include <string>
#include <vector>

int main() {
    std::vector<std::string> gridlab_pieces;
    char gridlab_line[64];
    std::scanf("%*d");
    while (std::scanf(" %63[^\r\n]", gridlab_line) == 1) gridlab_pieces.push_back(gridlab_line);
    long long gridlab_answer = (new UnderControl())->howMany(gridlab_pieces);
    std::printf("\nhowMany returned %s\n", std::to_string(gridlab_answer).c_str());
}
