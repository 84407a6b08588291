package dev.kickturn.luau.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is parsed and printed again means the same, by the precedences of Luau's grammar. */
class PrinterTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (a+b)*c                      | (a + b) * c
          (a*b)+c                      | a * b + c
          a-(b-c)                      | a - (b - c)
          (a-b)-c                      | a - b - c
          (-a)^b                       | (-a) ^ b
          -(a^b)                       | -a ^ b
          a^(b^c)                      | a ^ b ^ c
          (a^b)^c                      | (a ^ b) ^ c
          2^-21*3                      | 2 ^ -21 * 3
          not (a==b)                   | not (a == b)
          (a<b)==c                     | (a < b) == c
          (a or b) and c               | (a or b) and c
          (if a then b else c)+1       | (if a then b else c) + 1
          if a then b else (if c then d else e) | if a then b elseif c then d else e
          ("a"):rep(2)                 | ("a"):rep(2)
          f((g()))                     | f((g()))
          {1,a=2,["end"]=3}            | {1, a = 2, ["end"] = 3}
          """)
  void parenthesesStandJustWhereTheyAreNeeded(String source, String printed) {
    assertThat(print("return " + source, false)).isEqualTo("return " + printed);
  }

  @Test
  void minifiedTokensAreKeptApartOnlyWhereTheyWouldJoin() {
    assertThat(print("local first = - -1 return 1 .. first, first - -2, 1e-3", true))
        .isEqualTo("local a=- -1 return 1 ..a,a- -2,1e-3");
  }

  @Test
  void aStatementThatOpensWithAParenthesisIsNoCallOfTheOneBefore() {
    assertThat(print("x = y; (x or z).a = 1", true)).isEqualTo("x=y;(x or z).a=1");
  }

  @Test
  void blocksAreIndentedAndNoLocalHidesAnotherName() {
    assertThat(
            print(
                "local a, math = 1, 2 for a = a, 3 do if a then break elseif math then a += 1"
                    + " else continue end end while f(function(a, ...) return a end) do end",
                false))
        .isEqualTo(
            """
            local a, math2 = 1, 2
            for a2 = a, 3 do
            \tif a2 then
            \t\tbreak
            \telseif math2 then
            \t\ta2 += 1
            \telse
            \t\tcontinue
            \tend
            end
            while f(function(a2, ...)
            \treturn a2
            end) do
            end""");
  }

  @Test
  void eachLocalIsDeclaredInTheInnermostBlockThatHoldsItsUses() {
    List<Name> names = List.of(Name.local("x"), Name.local("y"), Name.local("z"));
    List<Statement> body =
        Template.statements(
                "$0 = 1 while f() do if $0 then $1 = 2 else $2 = 3 $1 = $2 end f($1) end")
            .filled(names.stream().<Expression>map(Expression.Variable::new).toList(), null)
            .body();

    assertThat(print(Scopes.declare(body, Set.copyOf(names)), false).replaceAll("\\s+", " "))
        .isEqualTo(
            "local x = 1 while f() do local y if x then y = 2 else local z = 3 y = z end f(y) end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          f($0,$1)              | true
          $0[$1] or 0           | true
          f($1,$0)              | false
          $0+$0+$1              | false
          $0 and $1             | false
          if $0 then $1 else 0  | false
          f($0)                 | false
          """)
  void aTemplateKnowsWhetherItEvaluatesItsArgumentsAsACallWould(String text, boolean asACall) {
    assertThat(Template.expression(text).evaluatesOnceInOrder(2)).isEqualTo(asACall);
  }

  @Test
  void aMistakeInATemplateIsNamed() {
    assertThatThrownBy(() -> Template.expression("f($0,"))
        .hasMessage("Luau needs a name, not ``, after `f ( $0 ,`");
  }

  private static String print(String source, boolean minify) {
    return print(Parser.statements(source), minify);
  }

  private static String print(List<Statement> statements, boolean minify) {
    Output out = new Output(minify);
    new Printer(out, new Spelling(Map.of(), minify)).statements(statements);
    return out.text();
  }
}
