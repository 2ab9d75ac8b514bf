package org.measeval.engines.internal.symbol.reading;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts that LaTeX commands play in the making of a symbol. */
final class Commands {
  private static final Set<String> UNPRINTED_ARGUMENT =
      words(
          """
          label tag begin end ref eqref autoref cref Cref pageref cite citep citet citealp hspace
          vspace phantom hphantom vphantom color textcolor includegraphics url href bibitem
          """);
  private static final Set<String> QUANTITIES = words("SI qty ang num si unit SIrange qtyrange");
  private static final Set<String> SIZES =
      words("left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr");
  private static final Set<String> SWITCHES =
      words("rm it bf sf tt cal em boldmath bfseries itshape");
  private static final Set<String> OPERATORS =
      words(
          """
          frac dfrac tfrac over binom choose sin cos tan cot sec csc sinh cosh tanh arcsin arccos
          arctan exp log ln lg max min sup inf lim limsup liminf arg argmax argmin det dim mod bmod
          pmod not underbrace overbrace underset overset stackrel substack qed qedhere
          """);

  private Commands() {}

  /** Whether the command's argument is a key, a length or a file name. */
  static boolean hidesArgument(String name) {
    return UNPRINTED_ARGUMENT.contains(name);
  }

  /** Whether the command prints a number or a unit. */
  static boolean printsQuantity(String name) {
    return QUANTITIES.contains(name);
  }

  /** Whether the command sizes the bracket after it. */
  static boolean sizesBracket(String name) {
    return SIZES.contains(name);
  }

  /** Whether the command sets the font for the rest of its group, and takes no argument. */
  static boolean isSwitch(String name) {
    return SWITCHES.contains(name);
  }

  /** Whether the command is a standard operator, which no paper needs to define. */
  static boolean isOperator(String name) {
    return OPERATORS.contains(name);
  }

  /** The font or accent that a command sets, or null. */
  static @Nullable Mark mark(String name) {
    return switch (name) {
      case "mathbf", "boldsymbol", "bm", "pmb", "textbf", "bf", "boldmath", "bfseries" -> Mark.BOLD;
      case "mathcal", "cal", "mathscr" -> Mark.CALLIGRAPHIC;
      case "mathbb", "mathbbm", "mathds", "Bbb" -> Mark.BLACKBOARD;
      case "mathfrak" -> Mark.FRAKTUR;
      case "mathrm", "rm", "text", "textrm", "textnormal", "mbox", "hbox", "operatorname" ->
          Mark.UPRIGHT;
      case "mathsf", "sf", "textsf", "mathtt", "tt", "texttt", "textsc" -> Mark.UPRIGHT;
      case "mathit", "textit", "emph", "it", "em", "itshape" -> Mark.ITALIC;
      case "hat", "widehat" -> Mark.HAT;
      case "bar", "overline" -> Mark.BAR;
      case "underline" -> Mark.UNDERLINE;
      case "tilde", "widetilde" -> Mark.TILDE;
      case "vec", "overrightarrow" -> Mark.ARROW;
      case "dot" -> Mark.DOT;
      case "ddot" -> Mark.DOUBLE_DOT;
      case "check", "breve", "acute", "grave", "mathring" -> Mark.OTHER_ACCENT;
      default -> null;
    };
  }

  static Set<String> words(String table) {
    return Set.of(table.strip().split("\\s+", -1));
  }
}
