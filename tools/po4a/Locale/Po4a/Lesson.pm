# A po4a format for a course's files: the paragraphs of its text, the labels of its figures, the comments of its code.
# po4a's own Markdown would take a `:::` block as one message, right choice and all. The program cuts a text in the
# same way (engine/course/course_text.cpp, engine/translation/embedded_words.cpp), and reads the .po files itself.
package Locale::Po4a::Lesson;

use strict;
use warnings;
use parent 'Locale::Po4a::TransTractor';
use Encode qw(decode_utf8);

sub initialize { }

sub parse {
    my ($self) = @_;
    my ($text, $file) = ('', '');
    while (1) {
        my ($line, $reference) = $self->shiftline();
        last unless defined $line;
        $text .= $line =~ s/\r$//r;
        $file = $reference =~ s/:\d+$//r;
    }
    $self->{file} = $file;
    if ($file =~ /\.md$/) { $text = $self->prose($text) }
    elsif ($file =~ /\.svg$/) { $self->labels($text) }
    else { $self->comments($text, $file =~ /\.(toml|py)$/ ? '#' : '//') }
    $self->pushline($text);
}

sub message {
    my ($self, $words, $type) = @_;
    my $outside_code = (utf8::is_utf8($words) ? $words : decode_utf8($words)) =~ s/`[^`]*`/ /gr;
    return $words unless $outside_code =~ /\p{L}\p{L}|\d[.,]\d/;
    return $self->translate($words, $self->{file}, $type, wrap => 0);
}

sub comments {
    my ($self, $code, $marker) = @_;
    while ($code =~ /^([ \t]*\Q$marker\E) +\S.*(?:\n\1 +\S.*)*|^[^"\n]*[;{] +\Q$marker\E +(\S.*)/gmp) {
        my ($whole, $trailing) = (${^MATCH}, $2);
        my $words = $trailing // $whole =~ s/^[ \t]*\Q$marker\E +//gmr;
        $self->message($words =~ s/[ \t\n]+/ /gr, 'comment in code');
    }
}

sub labels {
    my ($self, $svg) = @_;
    my %entities = (lt => '<', gt => '>', quot => '"', amp => '&');
    while ($svg =~ /(<text\b[^>]*>)([^<]+)/g) {
        my ($tag, $words) = ($1, $2);
        $self->message($words =~ s/&(lt|gt|quot|amp);/$entities{$1}/gr, 'label of a figure') if $tag !~ /monospace/;
    }
}

sub prose {
    my ($self, $text) = @_;
    my @lines = split /\n/, $text;
    my ($result, $block) = ('', '');
    while (defined(my $line = shift @lines)) {
        $line =~ s/^[ \t]+|[ \t]+$//g;
        if ($line =~ /^::: *only /) {
            # It opens no block.
        } elsif ($line =~ /^::: *(.*)/) {
            $block = $1 eq '' ? '' : " in $1";
        } elsif ($line =~ /^```/) {
            my $code = '';
            $code .= shift(@lines) . "\n" while @lines && $lines[0] !~ /^\s*```\s*$/;
            $self->comments($code, $line =~ /^``` *python$/ ? '#' : '//');
            $line .= "\n$code" . (shift(@lines) // '');
        } elsif (my ($mark, $words) = $line =~ /^(#{1,6} |[-*] \[[ xX]\] )(.*)/) {
            $line = $mark . $self->message($words, ($mark =~ /#/ ? 'heading' : 'choice') . $block);
        } elsif (my ($caption, $figure) = $line =~ /^!\[(.*)\]\((\S+)\)$/) {
            $line = '![' . $self->message($caption, "caption of $figure") . "]($figure)";
        } elsif ($line ne '') {
            $line .= "\n" . shift @lines while @lines && $lines[0] !~ /^\s*($|:::|```|!\[|#{1,6} |[-*] \[[ xX]\] )/;
            $line = $self->message($line, "paragraph$block");
        }
        $result .= "$line\n";
    }
    return $result;
}

1;
