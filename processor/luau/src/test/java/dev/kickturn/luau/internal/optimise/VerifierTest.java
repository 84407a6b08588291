package dev.kickturn.luau.internal.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Place;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.teavm.model.Program;
import org.teavm.model.text.ListingParseException;
import org.teavm.model.text.ListingParser;

class VerifierTest {
  /** In TeaVM's own notation. */
  private static final String SOUND =
      """
      var @this as this
      $start
        if @this === null then goto $left else goto $right
      $left
        @one := 1
        goto $join
      $right
        @two := 2
        goto $join
      $join
        @either := phi @one from $left, @two from $right
        return @either
      """;

  @Test
  void aSoundProgramHasNoFaults() throws IOException, ListingParseException {
    assertThat(faultsOf(SOUND)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "return @either, return @one, uses a variable that is not always defined",
    "@two from $right, @one from $right, uses a variable that is not always defined",
    "', @two from $right', '', has a phi without one value for each way in",
    "@two := 2, @one := 2, defines a variable again",
    "return @either, @three := 3, 'must end with its only jump, return or throw'",
    "else goto $right, else goto $left, is unreachable"
  })
  void eachKindOfDamageIsFound(String sound, String damaged, String fault)
      throws IOException, ListingParseException {
    assertThat(faultsOf(SOUND.replace(sound, damaged))).anyMatch(it -> it.endsWith(fault));
  }

  private static List<String> faultsOf(String listing) throws IOException, ListingParseException {
    Program program = new ListingParser().parse(new StringReader(listing));
    Instructions.of(program).forEach(it -> it.setLocation(Place.NOWHERE));
    return Verifier.faultsOf(program, 0);
  }
}
