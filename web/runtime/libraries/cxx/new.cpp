/* `new` and `delete`, which are all that the libraries need of libc++'s compiled part. */
#include <cstdlib>
#include <new>

void *operator new(std::size_t size) {
    void *block = std::malloc(size);
    return block ? block : (std::abort(), nullptr);
}
void *operator new[](std::size_t size) { return operator new(size); }
void operator delete(void *block) noexcept { std::free(block); }
void operator delete(void *block, std::size_t) noexcept { std::free(block); }
void operator delete[](void *block) noexcept { std::free(block); }
