#include "gpu/gbm_loader.h"

#include <dlfcn.h>

#define LOAD(name) &&(*(void **)&gbm->name = dlsym(library, "gbm_" #name))

bool gbm_loader_init(struct gbm_loader *gbm)
{
    void *library = dlopen("libgbm.so.1", RTLD_NOW | RTLD_GLOBAL);
    return library GBM_FUNCTIONS(LOAD);
}
