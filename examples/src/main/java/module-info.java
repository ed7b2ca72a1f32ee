module example {
    requires dev.fovea.io;
}
