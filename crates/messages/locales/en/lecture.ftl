### What the lecture's pages share.
