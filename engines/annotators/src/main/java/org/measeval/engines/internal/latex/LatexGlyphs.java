package org.measeval.engines.internal.latex;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What LaTeX commands print. Command names are given without their backslash. */
public final class LatexGlyphs {
  private static final String GREEK =
      """
      alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι
      kappa κ varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ
      varsigma ς tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ
      Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
      """;

  private static final String SIGNS =
      """
      times × texttimes × cdot · cdotp · textperiodcentered · div ÷ pm ± textpm ± mp ∓ textminus −
      sim ∼ thicksim ∼ textasciitilde ~ texttildelow ~ approx ≈ thickapprox ≈ approxeq ≈ simeq ≃
      cong ≅ equiv ≡ propto ∝ ne ≠ neq ≠ le ≤ leq ≤ leqslant ≤ leqq ≤ ge ≥ geq ≥ geqslant ≥ geqq ≥
      lt < gt > textless < textgreater > ll ≪ gg ≫ lesssim ≲ gtrsim ≳ lessapprox ≲ gtrapprox ≳
      la ≲ ga ≳ coloneqq ≔ triangleq ≜ prec ≺ succ ≻ preceq ⪯ succeq ⪰ perp ⊥ bot ⊥ top ⊤
      parallel ∥ mid | vert | lvert | rvert | textbar | Vert ‖ lVert ‖ rVert ‖ | ‖ slash /
      circ ° degree ° textdegree ° arcdeg ° celsius ℃ textcelsius ℃ prime ′ arcmin ′ arcsec ″
      AA Å aa å angstrom Å textohm Ω micro μ umu μ permil ‰ textperthousand ‰ odot ⊙ sun ⊙
      oplus ⊕ earth ⊕ otimes ⊗ ominus ⊖ ast * star ⋆ bullet • textbullet • dagger † dag † ddagger ‡
      infty ∞ partial ∂ nabla ∇ hbar ℏ ell ℓ aleph ℵ Re ℜ Im ℑ wp ℘ imath ı jmath ȷ angle ∠
      sum ∑ prod ∏ int ∫ iint ∬ iiint ∭ oint ∮ sqrt √ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆
      supset ⊃ supseteq ⊇ cup ∪ bigcup ⋃ cap ∩ bigcap ⋂ setminus ∖ emptyset ∅ varnothing ∅
      forall ∀ exists ∃ neg ¬ lnot ¬ wedge ∧ land ∧ vee ∨ lor ∨ to → rightarrow → longrightarrow →
      gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ implies ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔
      mapsto ↦ uparrow ↑ downarrow ↓ langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉
      lbrace { rbrace } lbrack [ rbrack ] colon : dots … ldots … textellipsis … cdots ⋯ vdots ⋮
      ddots ⋱ textendash – textemdash — textonehalf ½ textonequarter ¼ textthreequarters ¾
      % % $ $ & & # # _ _ { { } } textdollar $ euro € texteuro € pounds £ textsterling £ S §
      ss ß o ø O Ø ae æ AE Æ oe œ OE Œ l ł L Ł i ı copyright © textregistered ® texttrademark ™
      """;

  private static final Set<String> STYLES =
      words(
          """
          mathrm mathit mathbf mathsf mathtt mathcal mathbb mathfrak mathscr mathnormal boldsymbol
          bm pmb operatorname text textrm textit textbf textsf texttt textsc textsl textup textmd
          textnormal emph underline mbox hbox ensuremath rm it bf sf tt sc sl em cal rmfamily
          sffamily ttfamily bfseries mdseries itshape upshape scshape normalfont boldmath
          displaystyle textstyle scriptstyle scriptscriptstyle tiny scriptsize footnotesize small
          normalsize large Large LARGE huge Huge left right middle big Big bigg Bigg bigl bigr Bigl
          Bigr biggl biggr Biggl Biggr limits nolimits mathop mathrel mathbin mathord nonumber notag
          noindent indent centering protect relax xspace nobreak allowbreak ! / - @ negthinspace
          """);

  private static final Set<String> SPACES =
      words(
          """
          , ; : > \\ quad qquad thinspace medspace thickspace enspace enskip space nobreakspace
          hfill newline linebreak smallskip medskip bigskip
          """);

  private static final Map<String, String> GLYPHS = glyphs();

  private LatexGlyphs() {}

  /** The character that a command prints, or null if it prints none or is unknown. */
  public static @Nullable String of(String commandName) {
    return GLYPHS.get(commandName);
  }

  /** Whether a command prints nothing of its own: it sets a font, a size or a space. */
  public static boolean isFormatting(String commandName) {
    return STYLES.contains(commandName) || isSpace(commandName);
  }

  /** Whether a command is one of the formatting commands that leave a gap. */
  public static boolean isSpace(String commandName) {
    return SPACES.contains(commandName) || (!commandName.isEmpty() && commandName.isBlank());
  }

  /** The words of a table that is written as text. */
  static Set<String> words(String table) {
    return Set.of(table.strip().split("\\s+", -1));
  }

  private static Map<String, String> glyphs() {
    Map<String, String> glyphs = new HashMap<>();
    // The upgreek, textgreek and amsmath packages each name the Greek letters their own way.
    for (String prefix : new String[] {"up", "text", "var", ""}) {
      putPairs(GREEK, prefix, glyphs);
    }
    glyphs.put("Upomega", "Ω");
    glyphs.put("Updelta", "Δ");
    putPairs(SIGNS, "", glyphs);
    return Map.copyOf(glyphs);
  }

  private static void putPairs(String table, String prefix, Map<String, String> glyphs) {
    String[] cells = table.strip().split("\\s+", -1);
    for (int i = 0; i < cells.length; i += 2) {
      glyphs.put(prefix + cells[i], cells[i + 1]);
    }
  }
}
