package dev.fovea.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.fovea.View;
import dev.fovea.ViewSource;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingSetTest {
    private static final Image PHOTO = Pictures.noise(4, 1, PixelFormat.RGB);
    private static final Image MASK = Image.of(new byte[] {0, -1, -1, 0}, 4, 1, PixelFormat.GRAY);
    private static final List<String> CLEAN = List.of("red mug|in/a.png|12.5|box 1,0,2,1", "007|in/b.png");

    @TempDir
    Path folder;

    private void photos(String... names) throws IOException {
        for (String name : names) {
            Pictures.write(folder.resolve(name), name.contains("_mask") ? MASK : PHOTO);
        }
    }

    private static List<String> describe(Path source) throws IOException {
        List<String> lines = new ArrayList<>();
        for (ViewSource entry : TrainingSet.read(source)) {
            View view = entry.load();
            StringBuilder line = new StringBuilder(view.label() + "|" + view.source());
            view.viewpoint().angle().ifPresent(angle -> line.append("|" + angle));
            view.box().ifPresent(box -> line.append("|box " + box));
            view.mask().ifPresent(mask -> line.append("|mask " + mask.bounds()));
            lines.add(line.toString());
        }
        return lines;
    }

    private Path manifest(String text) throws IOException {
        photos("in/a.png", "in/b.png");
        return Files.writeString(folder.resolve("views.csv"), text);
    }

    @Test
    void foldersNameObjectsAndStrayFilesArePassedOver() throws IOException {
        photos("red mug/1.JPG", "red mug/more/2", "pen.v2.png", ".hidden.png", ".git/x.png", "__MACOSX/._1.jpg");
        Files.writeString(folder.resolve("red mug/Thumbs.db"), "cache");
        Files.writeString(folder.resolve("notes.txt"), "P1 is the pen");
        assertThat(describe(folder))
                .containsExactly("pen.v2|pen.v2.png", "red mug|red mug/1.JPG", "red mug|red mug/more/2");
    }

    @Test
    void linksAreFollowedButNotInCircles() throws IOException {
        photos("elsewhere/1.png");
        Path set = Files.createDirectory(folder.resolve("set"));
        Files.createSymbolicLink(set.resolve("mug"), folder.resolve("elsewhere"));
        Files.createSymbolicLink(set.resolve("cup.png"), folder.resolve("elsewhere/1.png"));
        Files.createSymbolicLink(set.resolve("loop"), set);
        assertThat(describe(set)).containsExactly("cup|cup.png", "mug|mug/1.png");

        Files.createSymbolicLink(set.resolve("pen"), folder.resolve("unplugged"));
        assertThatIOException().isThrownBy(() -> describe(set)).withMessageContaining("pen cannot be read");
    }

    @Test
    void turntableNumbersAreDegreesOnlyIfAllAreMultiplesOfFive() throws IOException {
        photos("obj1__0.png", "obj1__10.png");
        assertThat(describe(folder)).containsExactly("obj1|obj1__0.png|0.0", "obj1|obj1__10.png|10.0");
        photos("obj2__7.png");
        assertThat(describe(folder)).contains("obj1|obj1__10.png|50.0", "obj2|obj2__7.png|35.0");
    }

    @Test
    void masksBelongToThePicturesBesideThem() throws IOException {
        photos("a/1.jpg", "a/1_mask.png", "a/2_color.png", "a/2_mask.png", "ski_mask.png");
        assertThat(describe(folder))
                .containsExactly("a|a/1.jpg|mask 1,0,2,1", "a|a/2_color.png|mask 1,0,2,1", "ski_mask|ski_mask.png");
    }

    @Test
    void lonePictureIsOneView() throws IOException {
        photos("mug.jpg", "cup.jpg");
        assertThat(describe(folder.resolve("mug.jpg"))).containsExactly("mug|mug.jpg");
    }

    @Test
    void emptySourceIsAnError() {
        assertThatIOException().isThrownBy(() -> TrainingSet.read(folder)).withMessageEndingWith("has no images");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "image,label,view,box\nin/a.png,red mug,12.5,1 0 2 1\nin/b.png,007,,\n",
                "\ufeffimage,label,view,box\r\nin/a.png,red mug,12.5,1 0 2 1\r\nin/b.png,007",
                "image;label;view;box\nin\\a.png;red mug;12,5;1,0 0 2,2 1\n;;;\n\nin\\b.png;007;;\n",
                "My photos, March\n\n"
                        + " Box ,LABEL,Note,View,Image\n"
                        + "\"1,0,2,1\", red mug ,x,\"12,5\",in/a.png\n"
                        + ",007,,,in/b.png",
                "sep=;\nimage;label;view;box;;\nin/a.png;red mug;12.5°;1, 0, 2, 1;;\nin/b.png;007;;;;\n",
                "image\tlabel\tview\tbox\nin/a.png\tred mug\t1.25E+01\t1 0 2 1\nin/b.png\t007\n"
            })
    void manifestsAsSpreadsheetsSaveThemGiveTheCleanResult(String text) throws IOException {
        assertThat(describe(manifest(text))).isEqualTo(CLEAN);
    }

    @Test
    void accentsInPathsAreFoundHoweverTheyAreComposed() throws IOException {
        photos("cafe\u0301.png", "th\u00e9.png");
        assertThat(describe(manifest("image,label\ncaf\u00e9.png,a\nthe\u0301.png,b\n")))
                .hasSize(2);
    }

    @Test
    void manifestsInUnicodeAreReadAndOthersNamed() throws IOException {
        String text = "image,label\nin/a.png,café\n";
        Path file = manifest(text);
        assertThat(describe(file)).containsExactly("café|in/a.png");
        assertThat(describe(Files.writeString(file, text, UTF_16))).containsExactly("café|in/a.png");
        Files.writeString(file, text, ISO_8859_1);
        assertThatIOException().isThrownBy(() -> describe(file)).withMessageMatching(".*row 2: .*CSV UTF-8.*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        in/a.png,mug,12,5,,,    | is not 'x y w h'
        in/a.png,mug,1,,,,7     | 7 cells under 6 headings
        in/a.png,mug,north      | the view 'north' is not a number
        in/a.png,mug,NaN        | is not a number
        in/a.png,,              | the label is missing
        ,mug                    | the image is missing
        in/c.png,mug            | c.png cannot be read
        in/a.png,mug,,9 9 1 1   | outside the image
        in/a.png,mug,,,0        | scale must be positive
        in/a.png,mug,,,,no.png  | no.png cannot be read
        in/a.png,"mug           | closing quote
        """)
    void badRowsAreNamedWithTheirCause(String row, String cause) throws IOException {
        Path file = manifest("image,label,view,box,scale,mask\nin/b.png,cup\n" + row + "\nin/b.png,cup\n");
        assertThatIOException().isThrownBy(() -> describe(file)).withMessageContainingAll("views.csv, row 3: ", cause);
    }

    @Test
    void manifestWithoutItsHeadingsIsAnError() throws IOException {
        Path file = manifest("file,name\nin/a.png,mug\n");
        assertThatIOException().isThrownBy(() -> describe(file)).withMessageContaining("'image' and 'label'");
    }
}
