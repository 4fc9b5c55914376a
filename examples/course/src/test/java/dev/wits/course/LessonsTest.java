package dev.wits.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    private static final Pattern OUTPUT = Pattern.compile("(?s)\n/\\* Output:\n(.*)\\*/\\s*$");

    static List<String> lessons() throws IOException {
        return new Manual(Programs.ROOT)
                .lessons().stream().map(file -> file.getFileName().toString()).toList();
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonPrintsWhatItsLastCommentSays(String lesson, @TempDir Path scratch) throws Exception {
        String source = Files.readString(Programs.COURSE.resolve(lesson));
        Matcher promised = OUTPUT.matcher(source);
        assertThat(promised.find())
                .as("%s ends with a line '/* Output:', its output, and a line '*/'", lesson)
                .isTrue();
        assertThat(Programs.outputOf(source, scratch)).isEqualTo(promised.group(1));
    }
}
