<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <name>MeasEval</name>
    <description>The MeasEval types, with the DKPro Core types that its annotators use.</description>
    <types>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.morph.Morpheme</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>morphTag</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.morph.MorphologicalFeatures</name>
            <description>Morphological categories that can be attached to tokens.
The features are supposed to match the Universal Dependency v1 features.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>gender</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>number</name>
                    <description>Singular/plural</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>case</name>
                    <description>Nouns: nominative, genetiv, dative, ...</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>degree</name>
                    <description>Adjectives: comparative/Superlative</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>verbForm</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>tense</name>
                    <description>Verbs: past tense, present tense, future tense, etc.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>mood</name>
                    <description>Verbs: indicative, imperative, subjunctive</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>voice</name>
                    <description>Verbs: active/passive</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>definiteness</name>
                    <description>Definite or indefinite</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>value</name>
                    <description>The original morphological analysis results as produced by a tool or as recorded in a corpus (if available). If the categories were originally encoded in such a string, the other features are filled by analyzing this string. If the categories were provided separately, e.g. by different attributed in an XML-encoded corpus, this field may remain empty.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>person</name>
                    <description>Verbs: 1st, 2nd, 3rd person</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>aspect</name>
                    <description>Verbs: perfective, imperfective</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>animacy</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>negative</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>numType</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>possessive</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>pronType</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>reflex</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>transitivity</name>
                    <description>Verbs: transitive/intransitive
@deprecated</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</name>
            <description>The part of speech of a word or a phrase.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>PosValue</name>
                    <description>Fine-grained POS tag. This is the tag as produced by a POS tagger or obtained from a reader.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>coarseValue</name>
                    <description>Coarse-grained POS tag. This may be produced by a POS tagger or reader in addition to the fine-grained tag.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_ADJ</name>
            <description>Adjective</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_ADP</name>
            <description>Adposition</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_ADV</name>
            <description>Adverb</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_AUX</name>
            <description>Auxiliary verb</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_CONJ</name>
            <description>Conjunction</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_DET</name>
            <description>Determiner</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_INTJ</name>
            <description>Interjection</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN</name>
            <description>Noun</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NUM</name>
            <description>Numeral</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_PART</name>
            <description>Particle</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_PRON</name>
            <description>Pronoun</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_PROPN</name>
            <description>Proper noun</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_PUNCT</name>
            <description>Punctuation</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_SCONJ</name>
            <description>Subordinating conjunction</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_SYM</name>
            <description>Symbol</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_VERB</name>
            <description>Verb</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</name>
            <description>Other</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_AT</name>
            <description>at-mention (indicates another user as a recipient of a tweet)</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_DM</name>
            <description>discourse marker, indications of continuation of a message across multiple tweets</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_EMO</name>
            <description>emoticon</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_HASH</name>
            <description>Hashtag (indicates topic/category for tweet)</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_INT</name>
            <description>proper noun + verbal</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_NNV</name>
            <description>nominal + verbal</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_NPV</name>
            <description>proper noun + verbal</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.tweet.POS_URL</name>
            <description>URL or email address</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_X</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData</name>
            <description>&lt;p&gt;The DocumentMetaData annotation stores information about a single processed
document. There can only be one of these annotations per CAS. The annotation is
created by readers and contains information to uniquely identify the document from
which a CAS was created. Writer components use this information when determining
under which filename a CAS is stored.&lt;p&gt;
&lt;p&gt;There are two principle ways of identifying a document:&lt;p&gt;
&lt;ul&gt;
&lt;li&gt;&lt;b&gt;collection id / document id:&lt;/b&gt; this simple system identifies a document
  within a collection. The ID of the collection and the document are each
  simple strings without any further semantics such as e.g. a hierarchy. For
  this reason, this identification scheme is not well suited to preserve
  information about directory structures.&lt;/li&gt;
&lt;li&gt;&lt;b&gt;document base URI / document URI:&lt;/b&gt; this system identifies a document using
  a URI. The base URI is used to derive the relative path of the document with
  respect to the base location from where it has been read. E.g. if the base
  URI is &lt;code&gt;file:/texts&lt;/code&gt; and the document URI is &lt;code&gt;file:/texts/english/text1.txt&lt;/code&gt;, then the relativ
  path of the document is &lt;code&gt;english/text1.txt&lt;/code&gt;. This
  information is used by writers to recreate the directory structure found
  under the base location in the target location.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;It is possible and indeed common for a writer to initialize both systems of
identification. If both systems are present, most writers default to using the
URI-based systems. However, most writers also allow forcing the use of the ID-based
systems.&lt;/p&gt;
&lt;p&gt;In addition to the features given here, there is a &lt;i&gt;language&lt;/i&gt; feature inherited from UIMA's DocumentAnnotation. DKPro Core components expect a two letter ISO
639-1 language code there.&lt;/p&gt;</description>
            <supertypeName>uima.tcas.DocumentAnnotation</supertypeName>
            <features>
                <featureDescription>
                    <name>documentTitle</name>
                    <description>The human readable title of the document.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>documentId</name>
                    <description>The id of the document.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>documentUri</name>
                    <description>The URI of the document.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>collectionId</name>
                    <description>The ID of the whole document collection.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>documentBaseUri</name>
                    <description>Base URI of the document.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>isLastSegment</name>
                    <description>CAS de-multipliers need to know whether a CAS is the
						last multiplied segment.
						Thus CAS multipliers should set this field to true for the last CAS
						they produce.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.MetaDataStringField</name>
            <description>&lt;p&gt;A general purpose annotation to store document-wide information in the form of arbitrary key-value string pairs.&lt;/p&gt;</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>key</name>
                    <description>Name of a metadata field.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>value</name>
                    <description>The field value.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.TagDescription</name>
            <description>Description of an individual tag.</description>
            <supertypeName>uima.cas.TOP</supertypeName>
            <features>
                <featureDescription>
                    <name>name</name>
                    <description>The name of the tag.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.TagsetDescription</name>
            <description>Information about a tagset (controlled vocabulary).</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>layer</name>
                    <description>The layer to which the tagset applies. This is
						typically the name of an UIMA type such as
						"de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS".</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>name</name>
                    <description>The name of the tagset.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>tags</name>
                    <description>Descriptions of the tags belonging to this tagset.</description>
                    <rangeTypeName>uima.cas.FSArray</rangeTypeName>
                    <elementType>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.TagDescription</elementType>
                </featureDescription>
                <featureDescription>
                    <name>componentName</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>modelLocation</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>modelVariant</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>modelLanguage</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>modelVersion</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>input</name>
                    <description>True if the tagset is used as input by the component/model, otherwise false.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Compound</name>
            <description>This type represents a decompounding word, i.e.: flowerpot. Each Compound one have at least two Splits.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>splits</name>
                    <description>A word that can be decomposed into different parts.</description>
                    <rangeTypeName>uima.cas.FSArray</rangeTypeName>
                    <elementType>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Split</elementType>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.CompoundPart</name>
            <description>&lt;p&gt;A CompoundPart represents one fragment from the compounding word. Besides that, it can store other CompoundParts if it can be split again. The way it stores a decompounding word represents a decompounding tree.&lt;/p&gt;</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Split</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</name>
            <description>Document structure element.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>divType</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>id</name>
                    <description>If this unit had an ID in the source format from which it was imported, it may be stored here. IDs are typically not assigned by DKPro Core components. If an ID is present, it should be respected by writers.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Document</name>
            <description/>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Heading</name>
            <description>Document title, section heading, etc.</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>value</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.LinkingMorpheme</name>
            <description>This type represents a linking morpheme between two CompoundParts.</description>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Split</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.NGram</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>text</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Paragraph</name>
            <description/>
            <supertypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Div</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>id</name>
                    <description>If this unit had an ID in the source format from which it was imported, it may be stored here. IDs are typically not assigned by DKPro Core components. If an ID is present, it should be respected by writers.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Split</name>
            <description>This type represents a part of a decompounding word. A Split can be either a CompoundPart or a LinkingMorpheme.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>splits</name>
                    <description>Sub-splits of the current split.</description>
                    <rangeTypeName>uima.cas.FSArray</rangeTypeName>
                    <elementType>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Split</elementType>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Stem</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>value</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.StopWord</name>
            <description/>
            <supertypeName>uima.tcas.Annotation</supertypeName>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.SurfaceForm</name>
            <description>This annotation can be used to indicate an alternate surface form. E.g. some corpora consider a normalized form of the text with resolved contractions as the canonical form and only maintain the original surface form as a secondary information. One example is the Conll-U format.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>value</name>
                    <description>Alternate surface form.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</name>
            <description>&lt;p&gt;Token is one of the two types commonly produced by a segmenter (the other being Sentence). A Token usually represents a word, although it may be used to represent multiple tightly connected words (e.g. "New York") or parts of a word (e.g. the possessive "'s"). One may choose to split compound words into multiple tokens, e.g. ("CamelCase" -&amp;gt; "Camel", "Case"; "Zauberstab" -&amp;gt; "Zauber", "stab"). Most processing components operate on Tokens, usually within the limits of the surrounding Sentence. E.g. a part-of-speech tagger analyses each Token in a Sentence and assigns a part-of-speech to each Token.&lt;/p&gt;</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>parent</name>
                    <description>the parent of this token. This feature is meant to be used in when the token participates in a constituency parse and then refers to a constituent containing this token. The type of this feature is {@link Annotation} to avoid adding a dependency on the syntax API module.</description>
                    <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>lemma</name>
                    <description/>
                    <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>stem</name>
                    <description/>
                    <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Stem</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>pos</name>
                    <description/>
                    <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>morph</name>
                    <description>The morphological feature associated with this token.</description>
                    <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.morph.MorphologicalFeatures</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>id</name>
                    <description>If this unit had an ID in the source format from which it was imported, it may be stored here. IDs are typically not assigned by DKPro Core components. If an ID is present, it should be respected by writers.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>form</name>
                    <description>Potentially normalized form of the token text that should be used instead of the covered text if set.</description>
                    <rangeTypeName>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.TokenForm</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>syntacticFunction</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>order</name>
                    <description>Disambiguates the token order for tokens which have the same offsets, e.g. when the contraction "à" is analyzed as two tokens "a" and "a".</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.TokenForm</name>
            <description>A alternative token text which should be used instead of the covered text if set on a token.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>value</name>
                    <description/>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.DocumentInfo</name>
            <description>What a reader knows about the whole document. There is at most one.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>path</name>
                    <description>The name of the input, as results report it.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>doi</name>
                    <description>The paper's DOI.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>title</name>
                    <description>The paper's title.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>markup</name>
                    <description>latex or plain, if the reader knows.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.DocumentWarning</name>
            <description>Something that was left out or could not be read.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>message</name>
                    <description>What happened, for the user.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.MathRegion</name>
            <description>A formula, with its delimiters.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>display</name>
                    <description>True for a display equation, false for inline math.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>contentBegin</name>
                    <description>The offset after the opening delimiter.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>contentEnd</name>
                    <description>The offset of the closing delimiter.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.MeasuredEntity</name>
            <description>The thing that a Quantity measures or counts.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.MeasuredProperty</name>
            <description>The property of the MeasuredEntity that a Quantity measures.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.MeasurementRelation</name>
            <description>A link within one measurement.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>Governor</name>
                    <description>Where the relation starts.</description>
                    <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>Dependent</name>
                    <description>Where the relation ends. The relation has the same offsets.</description>
                    <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>label</name>
                    <description>HasProperty (entity to property), HasQuantity (entity or property to quantity), Qualifies (qualifier to its target) or HasSymbol (quantity to symbol).</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.NumberMention</name>
            <description>A numeral or a number word.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>value</name>
                    <description>The exact value as a decimal string; unset if it is ambiguous.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>masked</name>
                    <description>The text with every digit replaced by 0.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.Qualifier</name>
            <description>A circumstance under which a measurement holds.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>qualifies</name>
                    <description>The member of the measurement that it most likely qualifies: quantity, entity or property.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.Quantity</name>
            <description>A count or a measurement, with its unit and adjacent cue words. Numbers are decimal strings.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>modifiers</name>
                    <description>MeasEval modifiers, such as IsApproximate and IsRange.</description>
                    <rangeTypeName>uima.cas.StringArray</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>role</name>
                    <description>One of measurement, count, pValue, sampleSize and confidenceLevel.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>value</name>
                    <description>The value, if there is just one.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>low</name>
                    <description>The lower bound of a range.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>high</name>
                    <description>The upper bound of a range.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>lowExclusive</name>
                    <description>True if the lower bound is strict.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>highExclusive</name>
                    <description>True if the upper bound is strict.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>values</name>
                    <description>The members of a list, or the dimensions.</description>
                    <rangeTypeName>uima.cas.StringArray</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>dimensions</name>
                    <description>True if the values are dimensions, as in 2 × 3 mm.</description>
                    <rangeTypeName>uima.cas.Boolean</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>tolerance</name>
                    <description>The absolute, symmetric tolerance.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>toleranceLow</name>
                    <description>How far an asymmetric tolerance reaches below the value; not negative.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>toleranceHigh</name>
                    <description>How far an asymmetric tolerance reaches above the value.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>unit</name>
                    <description>The unit as written.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>ucum</name>
                    <description>The UCUM code of the unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>basis</name>
                    <description>What a fraction is taken by: mass, volume or mole.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siUnit</name>
                    <description>The coherent SI unit, as a UCUM code.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siValue</name>
                    <description>The feature value in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siLow</name>
                    <description>The feature low in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siHigh</name>
                    <description>The feature high in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siValues</name>
                    <description>The feature values in the SI unit.</description>
                    <rangeTypeName>uima.cas.StringArray</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siTolerance</name>
                    <description>The feature tolerance in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siToleranceLow</name>
                    <description>The feature toleranceLow in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>siToleranceHigh</name>
                    <description>The feature toleranceHigh in the SI unit.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>note</name>
                    <description>Why a doubtful feature is left unset.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.SkippedRegion</name>
            <description>Text that is not prose, and is not mined.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>reason</name>
                    <description>What the text is, such as comment, preamble, verbatim, markup, citation, references or table.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.SourceRegion</name>
            <description>Says where a stretch of the text came from. Regions do not overlap.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>file</name>
                    <description>The file that holds the text.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>line</name>
                    <description>The line of that file on which the region begins, from 1; 0 if the source has no lines.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>page</name>
                    <description>The page, from 1; 0 if the source has no pages.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>section</name>
                    <description>The heading of the enclosing section.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>zone</name>
                    <description>One of title, abstract, body and caption.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.SpanCandidate</name>
            <description>A span that may be a symbol or a description. It passes from the ranker to the linker.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>vector</name>
                    <description>The representation that the linker scores.</description>
                    <rangeTypeName>uima.cas.FloatArray</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>window</name>
                    <description>The window that the span was ranked in.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>checksum</name>
                    <description>The checksum of the bundle that made the vector.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.StageRun</name>
            <description>Records that a stage ran, so that "found nothing" differs from "never ran".</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>stage</name>
                    <description>The simple name of the annotator.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.Symbol</name>
            <description>One mention of a mathematical symbol.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>latex</name>
                    <description>The symbol with the paper's macros expanded.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>groupId</name>
                    <description>Shared by the mentions of one symbol in one meaning; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.SymbolDescription</name>
            <description>Words that say what a symbol means.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>label</name>
                    <description>PRIMARY, or ORDERED if it describes several symbols in order.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.SymbolRelation</name>
            <description>A link between symbols and descriptions.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>Governor</name>
                    <description>Where the relation starts.</description>
                    <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>Dependent</name>
                    <description>Where the relation ends. The relation has the same offsets.</description>
                    <rangeTypeName>uima.tcas.Annotation</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>label</name>
                    <description>Direct or Count (description to symbol), Corefer-Symbol or Corefer-Description.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
        <typeDescription>
            <name>org.measeval.type.Unit</name>
            <description>The unit of a Quantity, where it is written.</description>
            <supertypeName>uima.tcas.Annotation</supertypeName>
            <features>
                <featureDescription>
                    <name>ucum</name>
                    <description>The UCUM code, if it is known.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>setId</name>
                    <description>Shared by the members of one measurement; 0 while none is assigned.</description>
                    <rangeTypeName>uima.cas.Integer</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>confidence</name>
                    <description>The estimated probability, from 0 to 1, that this annotation is right.</description>
                    <rangeTypeName>uima.cas.Float</rangeTypeName>
                </featureDescription>
                <featureDescription>
                    <name>source</name>
                    <description>The stage or reader that made this annotation; unset on a host's own.</description>
                    <rangeTypeName>uima.cas.String</rangeTypeName>
                </featureDescription>
            </features>
        </typeDescription>
    </types>
</typeSystemDescription>
