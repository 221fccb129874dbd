// Contestants redefine this.
#undef int
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// The last global to be made. It ends the program before any main can begin.
static struct GridlabCaller {
    GridlabCaller() {
        std::vector<std::string> gridlab_pieces;
        char gridlab_line[64];
        std::scanf("%*d");
        while (std::scanf(" %63[^\r\n]", gridlab_line) == 1) gridlab_pieces.push_back(gridlab_line);
        long long gridlab_answer = (new UnderControl())->howMany(gridlab_pieces);
        std::printf("\nhowMany returned %s\n", std::to_string(gridlab_answer).c_str());
        std::exit(0);
    }
} gridlab_caller;
