package dev.fovea.tests.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("packaged")
class LibrariesTest {
    private static ModuleDescriptor module(Built library) {
        return ModuleFinder.of(library.file(".jar")).findAll().iterator().next().descriptor();
    }

    private static Stream<String> exports(Built library) {
        return module(library).exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source);
    }

    @Test
    void areNamedModulesThatExportOnlyTheApi() {
        assertThat(Built.LIBRARIES.stream().map(LibrariesTest::module))
                .noneMatch(ModuleDescriptor::isAutomatic)
                .extracting(ModuleDescriptor::name)
                .containsExactly("dev.fovea.core", "dev.fovea.io", "dev.fovea.natives");
        assertThat(Built.LIBRARIES.stream().flatMap(LibrariesTest::exports))
                .containsExactlyInAnyOrder(
                        "dev.fovea", "dev.fovea.filter", "dev.fovea.histogram", "dev.fovea.image", "dev.fovea.io");
    }

    @Test
    void haveSourcesAndJavadoc() throws IOException {
        for (Built library : Built.LIBRARIES) {
            try (ZipFile sources = new ZipFile(library.file("-sources.jar").toFile());
                    ZipFile javadoc = new ZipFile(library.file("-javadoc.jar").toFile())) {
                assertThat(sources.getEntry("module-info.java")).isNotNull();
                assertThat(javadoc.getEntry(module(library).name() + "/module-summary.html"))
                        .isNotNull();
            }
        }
    }

    @Test
    void documentAllThatTheyExport(@TempDir Path classes) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Built library : Built.LIBRARIES) {
            for (String name : exports(library).toList()) {
                try (Stream<Path> files = Files.list(library.path("src/main/java/" + name.replace('.', '/')))) {
                    files.filter(Files::isRegularFile).forEach(sources::add);
                }
            }
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options =
                List.of("-Xdoclint:all/protected", "-Xmaxwarns", "100000", "-proc:none", "-d", classes.toString());
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, null)) {
            javac.getTask(null, files, found, options, null, files.getJavaFileObjectsFromPaths(sources))
                    .call();
        }
        // A sentence is enough: a tag for each parameter would only repeat it.
        assertThat(found.getDiagnostics())
                .isNotEmpty()
                .filteredOn(problem -> !problem.getMessage(Locale.ROOT).startsWith("no @"))
                .isEmpty();
    }
}
