package dev.fovea.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class InputPipeTest {
    @Test
    void holdsAWholeFrameThatNobodyReads() throws IOException {
        Outside.require(System.getProperty("os.name").equals("Linux"), "Linux");
        Process idle = Run.main(InputPipeTest.class).start();
        try (OutputStream pipe = idle.getOutputStream()) {
            assertThat(idle.inputReader().readLine()).isEqualTo("ready");
            // In a narrow pipe this would wait for the process to end, and then fail.
            pipe.write(new byte[3 * 640 * 480]);
            assertThat(idle.isAlive()).isTrue();
        } finally {
            idle.destroy();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        InputPipe.widen();
        System.out.println("ready");
        Thread.sleep(Duration.ofSeconds(30));
    }
}
