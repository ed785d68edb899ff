# How the PDFs and the site are made; docs/publishing.md describes them. Run from the root.
# One run of pandoc writes every document's LaTeX, and leaves a file alone when its text is the
# same. A figure's name there is its digest, so only what has really changed is typeset again.
MAKEFLAGS += --no-builtin-rules --no-print-directory
WORK := build/book
CORES := $(shell getconf _NPROCESSORS_ONLN)
filter_of = pandoc --from=gfm --to=plain --output=/dev/null --lua-filter=grader/book/filters/$1 \
	</dev/null

pdf: stages
	@$(call filter_of,pdf.lua)
	@$(MAKE) -f grader/book/book.mk -j$(CORES) --keep-going typeset
	@echo 'The PDFs are in build/pdf/. The whole course is build/pdf/book.pdf.'
docs: pdf site
	@rm -rf build/site/pdf
	@cp -R build/pdf build/site/pdf
	@rm -f build/site/pdf/instructor.pdf
	@echo 'The site is in build/site/. Open build/site/index.html.'
site: stages
	@rm -rf build/site
	@$(call filter_of,site.lua)
	@cp -R grader/book/site build/site/assets
	@sh grader/book/reference.sh
	@$(call filter_of,search_reference.lua)
stages:
	@mkdir -p $(WORK)
	@build/grader stages >$(WORK)/stages.tsv
	@build/grader stages --title >$(WORK)/title.tsv

PDFS = $(patsubst %,build/pdf/%.pdf,$(shell cat $(WORK)/documents.txt 2>/dev/null))
typeset: $(PDFS)
	@rm -f $(filter-out $(PDFS),$(wildcard build/pdf/*.pdf build/pdf/*/*.pdf))
build/pdf/%.pdf: $(WORK)/%.tex grader/book/typeset.sh
	@echo 'Typesetting $@'
	@sh grader/book/typeset.sh $(WORK)/$* $@

.PHONY: pdf docs site stages typeset
