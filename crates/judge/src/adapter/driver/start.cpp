#include <cstdlib>

// The last global to be made. It ends the program before any main can begin.
static struct GridlabStart {
    GridlabStart() {
        gridlab_driver();
        std::exit(0);
    }
} gridlab_start_driver;
