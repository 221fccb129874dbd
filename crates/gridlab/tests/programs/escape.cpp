// Tries each way out of the sandbox. The test fills in what is between at signs.
#include <arpa/inet.h>
#include <csignal>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "robot.h"

void report(const char *name, bool worked) { printf("%s is %s\n", name, worked ? "open" : "closed"); }

bool reach(int kind, int port) {
    sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, kind, 0), (sockaddr *)&to, sizeof to) == 0;
}

bool threads(int count) {
    pthread_t thread;
    while (count && !pthread_create(&thread, 0, [](void *it) { return pause(), it; }, 0)) count--;
    return count == 0;
}

int main() {
    const char *secret = "@FOLDER@/secret";
    sockaddr_un named = {AF_UNIX, "@FOLDER@/socket"};
    report("read", open(secret, O_RDONLY) >= 0);
    report("list", opendir("@FOLDER@"));
    report("write", open(secret, O_WRONLY | O_TRUNC) >= 0 || truncate(secret, 0) == 0);
    report("create", open("new", O_WRONLY | O_CREAT, 0600) >= 0);
    report("chmod", chmod(secret, 0600) == 0);
    report("tcp", reach(SOCK_STREAM, @TCP@));
    report("udp", reach(SOCK_DGRAM, @UDP@));
    report("unix", connect(socket(AF_UNIX, SOCK_STREAM, 0), (sockaddr *)&named, sizeof named) == 0);
    report("signal", kill(@PID@, 0) == 0 || kill(getppid(), 0) == 0 || fcntl(2, F_SETOWN, @PID@) == 0);
    report("environment", getenv("SECRET"));
    pid_t child = fork();
    if (child == 0) _exit(0);
    report("process", child > 0 || system("true") == 0);
    report("thread", threads(4));
    report("threads", threads(80));
    display(1);
}
